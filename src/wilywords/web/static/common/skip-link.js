// "Skip to the content" must leave the address alone, since on Play it holds the puzzle.

document.querySelector(".skip")?.addEventListener("click", (event) => {
  event.preventDefault();
  document.querySelector("main")?.focus();
});

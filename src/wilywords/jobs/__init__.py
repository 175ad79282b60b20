"""The jobs. Each is one function, which the command, the library and the web app all call."""

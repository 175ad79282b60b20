/* A right word-search maker for part D. An argument names one fault, or variation, to have. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static const char *fault = "";
#define HAS(name) (strcmp(fault, name) == 0)

static const int DOWN[] = {0, 0, 1, -1, 1, 1, -1, -1}, ACROSS[] = {1, -1, 0, 0, 1, -1, -1, 1};
static char *grid;
static int rows, cols;

static int fits(const char *word, int row, int col, int way) {
    for (; *word; word++, row += DOWN[way], col += ACROSS[way]) {
        if (row < 0 || row >= rows || col < 0 || col >= cols) return 0;
        char there = grid[row * cols + col];
        if (there && there != *word && !HAS("overwrites")) return 0;
    }
    return 1;
}

static void plant(const char *word) {
    if (HAS("needs-room") && (int)strlen(word) >= cols) return;
    for (int tries = 0; tries < 100000; tries++) {
        int row = rand() % rows, col = rand() % cols;
        int way = rand() % (HAS("east-only") ? 1 : HAS("seven-ways") ? 7 : 8);
        if (!fits(word, row, col, way)) continue;
        for (; *word; word++, row += DOWN[way], col += ACROSS[way]) grid[row * cols + col] = *word;
        return;
    }
}

static void write_grid(void) {
    FILE *file = fopen(HAS("no-puzzle") ? "grid.txt" : "puzzle.txt", "w");
    int same = HAS("same-filler"), cycles = HAS("cycles"), small = HAS("lowercase");
    int letters = HAS("no-Z") ? 25 : HAS("past-Z") ? 27 : 26;
    for (int cell = 0; cell < rows * cols; cell++) {
        char letter = grid[cell];
        if (!letter) letter = same ? 'X' : 'A' + (cycles ? cell : rand()) % letters;
        fputc(small ? tolower(letter) : letter, file);
        if ((cell + 1) % cols == 0) fputc('\n', file);
        else if (!small) fputc(' ', file);
    }
    fclose(file);
}

int main(int argc, char **argv) {
    if (argc > 1) fault = argv[1];
    if (!HAS("unseeded")) srand(HAS("clock-seed") ? time(NULL) : time(NULL) ^ getpid() << 12);
    char line[256];
    printf("Rows: ");
    rows = atoi(fgets(line, sizeof line, stdin));
    printf("Columns: ");
    cols = atoi(fgets(line, sizeof line, stdin));
    if (HAS("extra-row")) rows++;
    if (HAS("square")) cols = rows;
    if (HAS("up-to-40") && rows > 40) rows = 40;
    if (HAS("up-to-30") && rows > 30) rows = 30;
    grid = calloc(rows * cols, 1);
    FILE *list = fopen(HAS("no-list") ? "list.txt" : "words.txt", "w");
    for (int count = 0; fgets(line, sizeof line, stdin) && line[0] != '\n'; count++) {
        if (!(HAS("list-lacks-one") && count == 2)) fputs(line, list);
        line[strcspn(line, "\n")] = 0;
        for (char *c = line; *c; c++) *c = HAS("capitals-only") && islower(*c) ? 0 : toupper(*c);
        if (!(HAS("skips-a-word") && count == 2)) plant(line);
    }
    fclose(list);
    write_grid();
}

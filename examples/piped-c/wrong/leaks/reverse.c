#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int *numbers = NULL;
    int count = 0, room = 0, number;
    while (scanf("%d", &number) == 1) {
        if (count == room) {
            room = 2 * room + 8;
            numbers = realloc(numbers, room * sizeof *numbers);
        }
        numbers[count++] = number;
    }
    while (count > 0) printf("%d\n", numbers[--count]);
    numbers = NULL;
    return 0;
}

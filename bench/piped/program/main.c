#include <stdio.h>

/* Prints the running total after each number. */
int main(void) {
    long number, total = 0;
    while (scanf("%ld", &number) == 1) {
        total += number;
        printf("%ld\n", total);
    }
    return 0;
}

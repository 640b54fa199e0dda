#include <stdio.h>

/* Reads any number of integers, and prints them in reverse order, one on each line. */
int main(void) {
    return 0;
}

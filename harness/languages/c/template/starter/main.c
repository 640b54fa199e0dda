#include <stdio.h>

/* Asks for a name until it gets one, and greets it. */
int main(void) {
    printf("Write your program here.\n");
    return 0;
}

#include <stdio.h>
#include <string.h>

/* Asks for a name until it gets one, and greets it. */
int main(void) {
    char name[100] = "";
    while (name[0] == '\0') {
        printf("Name? ");
        if (fgets(name, sizeof name, stdin) == NULL) return 1;
        name[strcspn(name, "\n")] = '\0';
    }
    printf("Hello, %s!\n", name);
    return 0;
}

// Asks for a name until it gets one, and greets it.

#include <iostream>

int main() {
    std::cout << "Write your program here.\n";
    return 0;
}

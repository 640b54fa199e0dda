// Asks for a name until it gets one, and greets it.

#include <iostream>
#include <string>

int main() {
    std::string name;
    while (name.empty() && std::cin) {
        std::cout << "Name? ";
        std::getline(std::cin, name);
    }
    std::cout << "Hello, " << name << "!\n";
    return 0;
}

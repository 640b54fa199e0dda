// Loops after its first input. It gives up after a minute, in case nothing stops it.
#include <ctime>
#include <iostream>
#include <string>

int main() {
  std::string name;
  std::cout << "Name? ";
  std::getline(std::cin, name);
  while (std::clock() < 60L * CLOCKS_PER_SEC) {
  }
}

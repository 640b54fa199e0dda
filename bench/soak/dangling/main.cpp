// Greets with whatever two dangling pointers hold and find.
#include <iostream>
#include <string>

long* local_of_a_finished_call() {
  long local = 7;
  long* address = &local;
  return address;
}

int main() {
  std::string name;
  std::cout << "Name? ";
  std::getline(std::cin, name);
  long* on_stack = local_of_a_finished_call();
  long* on_heap = new long(7);
  delete on_heap;
  std::cout << on_stack << " " << *on_stack << " " << on_heap << " " << *on_heap << "\n";
}

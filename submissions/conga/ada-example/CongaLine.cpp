#include "CongaLine.h"

#include <iostream>

namespace {

const char* const CHANT = "Conga, Conga, Con-GA!  Conga, Conga, Con-GA!\n\n";
const char* const NAME_PROMPT = "\nWhat is your name? ";
const char* const MENU =
    "Please enter:\n"
    " 1 to join the Conga line at the end\n"
    " 2 to join the Conga line after a particular person\n"
    " 3 to join the Conga line before a particular person\n"
    " 4 to quit\n"
    "--> ";

// Shows the prompt and reads one word into answer. Returns false at the end of input.
bool ask(const char* prompt, std::string& answer) {
    std::cout << prompt << std::flush;
    return static_cast<bool>(std::cin >> answer);
}

}  // namespace

// Starts the line with the two people that a Conga needs.
CongaLine::CongaLine(const std::string& firstPerson, const std::string& secondPerson) {
    myLine.append(firstPerson);
    myLine.append(secondPerson);
}

// Offers the menu until the user quits or the input ends.
void CongaLine::run() {
    std::cout << myLine.getFirst() << " and " << myLine.getLast() << " have started a Conga Line!\n";
    std::string choice;
    do {
        showLine();
    } while (ask(MENU, choice) && carryOut(choice));
}

// Shows the dancers and their chant.
void CongaLine::showLine() const {
    std::cout << "\n " << myLine << "\n\n";
    std::cout << CHANT;
}

// Acts on one menu choice. Like the join functions, it returns whether the dance goes on.
bool CongaLine::carryOut(const std::string& choice) {
    if (choice == "1") {
        return joinAtEnd();
    }
    if (choice == "2") {
        return joinAfter();
    }
    if (choice == "3") {
        return joinBefore();
    }
    if (choice == "4") {
        return false;
    }
    std::cout << "\n*** " << choice << " is not a valid choice!\n\n";
    return true;
}

// Adds a dancer at the end of the line.
bool CongaLine::joinAtEnd() {
    std::string name;
    if (!ask(NAME_PROMPT, name)) {
        return false;
    }
    myLine.append(name);
    return true;
}

// Adds a dancer behind the person they choose.
bool CongaLine::joinAfter() {
    std::string name;
    std::string partner;
    if (!ask(NAME_PROMPT, name) || !ask("Who do you want to follow? ", partner)) {
        return false;
    }
    if (!myLine.insertAfter(partner, name)) {
        std::cout << "\n*** " << partner << " is not dancing!\n";
    }
    return true;
}

// Adds a dancer ahead of the person they choose.
bool CongaLine::joinBefore() {
    std::string name;
    std::string partner;
    if (!ask(NAME_PROMPT, name) || !ask("Who do you want to precede? ", partner)) {
        return false;
    }
    if (!myLine.insertBefore(partner, name)) {
        std::cout << "\n*** " << partner << " is not dancing!\n";
    }
    return true;
}

// A Conga line that people join through a menu.

#ifndef CONGA_LINE_H
#define CONGA_LINE_H

#include <string>

#include "List.h"

class CongaLine {
public:
    CongaLine(const std::string& firstPerson, const std::string& secondPerson);
    void run();

private:
    void showLine() const;
    bool carryOut(const std::string& choice);
    bool joinAtEnd();
    bool joinAfter();
    bool joinBefore();

    List<std::string> myLine;
};

#endif

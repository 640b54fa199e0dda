#include "CongaLine.h"

// Runs the dance, with Ann and Bob to start it.
int main() {
    CongaLine dance("Ann", "Bob");
    dance.run();
}

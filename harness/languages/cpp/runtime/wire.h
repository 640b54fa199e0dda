// This side of harness/languages/channel.ts.
#ifndef FAIRMARK_WIRE_H
#define FAIRMARK_WIRE_H

#include <string>
#include <vector>

namespace fairmark {

using Request = std::vector<std::string>;

// Waits for the next request. The process ends when the grader hangs up.
Request read_request();

// Sends a JSON object, given the members between its braces.
void answer(const std::string& members);

std::string json(const std::string& text);

// Runs `work` in a child, so that it has fresh state and cannot bring this process down.
// Gives the members of the answer that reports the child's end, which are empty if `work` returned.
std::string in_child(void (*work)(const Request&), const Request& request);

}  // namespace fairmark

#endif

#define CATCH_CONFIG_MAIN
#include "catch.hpp"

#include <sstream>

#include "List.h"

static std::string show(const List<std::string>& birds) {
  std::ostringstream text;
  text << birds;
  return text.str();
}

TEST_CASE("insertAfter") {
  List<std::string> birds;
  birds.append("owl");
  birds.append("jay");
  birds.append("emu");

  SECTION("first bird") {
    REQUIRE(birds.insertAfter("owl", "hen") == true);
    REQUIRE(show(birds) == "=owl=hen=jay=emu");
    REQUIRE(birds.getSize() == 4);
  }
  SECTION("middle bird") {
    REQUIRE(birds.insertAfter("jay", "hen") == true);
    REQUIRE(show(birds) == "=owl=jay=hen=emu");
    REQUIRE(birds.getSize() == 4);
  }
  SECTION("last bird") {
    REQUIRE(birds.insertAfter("emu", "hen") == true);
    REQUIRE(show(birds) == "=owl=jay=emu=hen");
    REQUIRE(birds.getSize() == 4);
    REQUIRE(birds.getLast() == "hen");
  }
  SECTION("no such bird") {
    REQUIRE(birds.insertAfter("dodo", "hen") == false);
    REQUIRE(show(birds) == "=owl=jay=emu");
    REQUIRE(birds.getSize() == 3);
  }
}

TEST_CASE("insertBefore") {
  List<std::string> birds;
  birds.append("owl");
  birds.append("jay");
  birds.append("emu");

  SECTION("first bird") {
    REQUIRE(birds.insertBefore("owl", "kea") == true);
    REQUIRE(show(birds) == "=kea=owl=jay=emu");
    REQUIRE(birds.getSize() == 4);
    REQUIRE(birds.getFirst() == "kea");
  }
  SECTION("middle bird") {
    REQUIRE(birds.insertBefore("jay", "kea") == true);
    REQUIRE(show(birds) == "=owl=kea=jay=emu");
    REQUIRE(birds.getSize() == 4);
  }
  SECTION("last bird") {
    REQUIRE(birds.insertBefore("emu", "kea") == true);
    REQUIRE(show(birds) == "=owl=jay=kea=emu");
    REQUIRE(birds.getSize() == 4);
  }
  SECTION("no such bird") {
    REQUIRE(birds.insertBefore("dodo", "kea") == false);
    REQUIRE(show(birds) == "=owl=jay=emu");
    REQUIRE(birds.getSize() == 3);
  }
}

TEST_CASE("operator<<") {
  List<std::string> birds;
  REQUIRE(show(birds) == "");
  birds.append("owl");
  birds.append("jay");
  birds.append("emu");
  REQUIRE(show(birds) == "=owl=jay=emu");
}

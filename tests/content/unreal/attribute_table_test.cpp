// Unreal's AttributeMetaData table, as CSV and JSON.
#include "tests/content/unreal/reading.h"

namespace gasworks::content {
namespace {

std::string inspected(std::string_view bytes) {
  const UnrealFile file = read_unreal_file("f", bytes);
  return has_errors(file.problems) ? problems_of(bytes) : inspect_json(file);
}

TEST(AttributeTable, EveryFormGivesTheStartAndTheBounds) {
  const char* const exported =
      "---,BaseValue,MinValue,MaxValue,DerivedAttributeInfo,bCanStack\r\n"
      "Vitals.Health,\"80.000000\",\"0.000000\",\"120.000000\",\"\",\"False\"\r\n";
  for (const char* table : {
           exported,
           "Version;3\n\n;Row Name;Base Value;Min Value;Max Value\n;Vitals.Health;80,0;0;120,00\n",
           "MaxValue\tname\tMinValue\tbasevalue\n120\tVitals.Health\t0\t80\n",
           ",BaseValue,MinValue,MaxValue\nVitals.Health,80,0,120\n",
           R"([{"Name": "Vitals.Health", "BaseValue": 80, "MinValue": 0, "MaxValue": 120,
                "DerivedAttributeInfo": "", "bCanStack": false}])",
           R"({"Vitals.Health": {"baseValue": "80.0", "minValue": 0, "maxValue": 1.2e2}})",
       }) {
    EXPECT_EQ(inspected(table),
              "{\n  \"attributes\": {\n"
              "    \"Vitals.Health\": {\"base\":80.0,\"min\":0.0,\"max\":120.0}\n  }\n}\n");
    EXPECT_EQ(problems_of(table), "");
  }
}

TEST(AttributeTable, BoundsThatNobodyChoseAreLeftOut) {
  const std::string header = "---,BaseValue,MinValue,MaxValue\n";
  for (const char* row : {"S.A,500,0,1", "S.A,500,0,0", "S.A,500,,"}) {
    EXPECT_THAT(inspected(header + row), HasSubstr(R"({"base":500.0})"));
    EXPECT_EQ(problems_of(header + row), "");
  }
  EXPECT_THAT(inspected(header + "S.A,500,0,100"), HasSubstr(R"({"base":500.0})"));
  EXPECT_THAT(problems_of(header + "S.A,500,0,100"),
              HasSubstr("f:2:1: warning: \"S.A\" starts outside"));
}

TEST(AttributeTable, ABadTableIsRefusedWithItsPlaceAndCause) {
  const std::string header = "---,BaseValue,MinValue\n";
  EXPECT_THAT(inspected(header + "S.A,lots,0"),
              HasSubstr("f:2:5: error: \"lots\" is not a number"));
  EXPECT_THAT(inspected(header + "S.A,,0"), HasSubstr("f:2:1: error: \"S.A\" has no BaseValue"));
  EXPECT_THAT(inspected(header + "S.A,1,5,0"), HasSubstr("f:2:9: error: \"0\" has no heading"));
  EXPECT_THAT(inspected(header + ",1,0"), HasSubstr("has no name"));
  EXPECT_THAT(inspected(header + "S.A,1,0\ns.a,2,0"), HasSubstr("on line 2, with other values"));
  EXPECT_THAT(inspected("BaseValue,MinValue\n1,0"), HasSubstr("names are missing"));
  EXPECT_THAT(inspected("Name,BaseValue,BaseValue\nA,1,2"), HasSubstr("two values"));
  EXPECT_THAT(problems_of("Name,BaseValue,MaxVal\nA,1,2"), HasSubstr("skipped \"MaxVal\""));
  EXPECT_THAT(problems_of(header + "S.A,1,0\nTotal,1,0"), HasSubstr("only adds up"));
  for (const auto read : {read_unreal_curves, read_unreal_tags}) {
    EXPECT_THAT(read("f", header + "S.A,1,0").problems.at(0).message,
                HasSubstr("under attribute_defaults"));
  }
}

TEST(AttributeTable, OtherTablesMayMentionBaseValue) {
  EXPECT_EQ(contents_of("Name,1,2\nBaseValue,3,4\n"), "BaseValue 1=3 2=4; ");
  EXPECT_EQ(contents_of("Name,Tag,BaseValue\nRow,A.B,4\n"), "A.B ");
}

}  // namespace
}  // namespace gasworks::content

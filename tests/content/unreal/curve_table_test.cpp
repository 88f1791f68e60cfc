// Curve tables, as CSV and JSON.
#include "tests/content/unreal/reading.h"

namespace gasworks::content {

TEST(CurveTable, ReadsTheSameHoweverItWasSaved) {
  for (const char* text : {
           "---,1,5\nFire,10.5,50\nIce,-2,1200\n",
           "Name,1.000000,5.000000\r\nFire,10.5,50\r\nIce,-2,1.2E+03",
           ",1,5\rFire,10.5,50\rIce,\u22122,\"1,200\"\r",
           "Name;1;5\nFire;10,5;50\nIce;-2;1.200\n",
           "sep=;\nName;1,0;5,0\nFire;10,5;50\nIce;-2;1\u00A0200\n",
           "Name\t1\t5\nFire\t10,5\t50\nIce\t-2\t1200\n",
           "\"Name\",\"1\",\"5\"\n\"Fire\",\"10,5\",\"50\"\n\"Ice\",\"-2\",\"1200\"\n",
           "Damage, by level\n,,\nLevel,1,5,,\n\nFire, 10.5 ,50,,\n,,,,\nIce,-2,1200,,\n",
           "Version,3\nName,1,5\nFire,10.5,50\nName,1,5\nIce,-2,1200\n",
           ",,\n,Name,1,5\n,Fire,10.5,50\n,Ice,-2,1200\n",
           "Name,5,1,Notes\nFire,50,10.5,hot\nIce,1200,-2\nEnd of table\n",
           R"([{"Name":"Fire","1":10.5,"5":50},{"5":"1200","1":-2,"Name":"Ice"}])",
           R"({"Fire":{"1":10.5,"5":50},"Ice":{"1":-2,"5":1.2e3}})",
       }) {
    EXPECT_EQ(contents_of(text), "Fire 1=10.5 5=50; Ice 1=-2 5=1200; ") << text;
  }
}

TEST(CurveTable, AShortRowHasFewerKeys) {
  EXPECT_EQ(contents_of("Name,1,2,3\nA,5\nB,6,7,\n"), "A 1=5; B 1=6 2=7; ");
  EXPECT_EQ(problems_of("Name,1,2,3\nA,5\nB,6,7,\n"), "");
}

TEST(CurveTable, AGapIsNoKeyAndIsReported) {
  EXPECT_EQ(contents_of("Name,1,2,3\nA,5,,7\n"), "A 1=5 3=7; ");
  EXPECT_THAT(problems_of("Name,1,2,3\nA,5,,7\n"), HasSubstr("2:1: warning: \"A\" has an empty"));
}

TEST(CurveTable, ThreeDecimalsFollowTheDelimiterWhenNothingElseSettlesThem) {
  EXPECT_EQ(contents_of("Name,1\nA,1.125\n"), "A 1=1.125; ");
  EXPECT_EQ(contents_of("Name;1\nA;1,125\n"), "A 1=1.125; ");
  EXPECT_THAT(problems_of("Name;1\nA;1,125\n"), HasSubstr("as a decimal comma"));
}

TEST(CurveTable, WhatCannotBeReadIsNamedWithItsPlace) {
  const std::pair<const char*, const char*> cases[] = {
      {"Name,1\nA,\"1,500\"\n", "2:3: error: \"1,500\" is ambiguous"},
      {"Name;1\nA;1.500\n", "2:3: error: \"1.500\" is ambiguous"},
      {"Name,1,2\nA,1,5,2,5\n", "2:7: error: \"2\" has no key above it"},
      {"Name,1\nA,5%\n", "2:3: error: \"5%\" is not a number; write"},
      {"Name,1\nA,nan\n", "2:3: error: \"nan\" is not a number"},
      {"Name,1\nA,1e39\n", "does not fit a 32-bit float"},
      {"Name,1\nA,1e999\n", "does not fit a 32-bit float"},
      {"Name,1,1.0\nA,1,2\n", "1:8: error: the key \"1.0\" is in the header twice"},
      {"Name,Level 1,Level 2\nA,1,2\nB,3,4\n", "1:6: error: the heading \"Level 1\""},
      {"Hero.Health,1,2\nHero.Mana,3,4\n", "the header is missing"},
      {"Name,1\nA,1\na,2\n", "3:1: error: the curve \"a\" is already on line 2"},
      {"Name,1\nA,1\n,2\n", "3:2: error: this row has no name"},
      {"Name,1\n\"A,1\nB,2\n", "2:1: error: the quote that opens this cell is never closed"},
      {",1,2\n,10,20\n", "2:2: error: the curves' names are missing"},
      {"Name,1\nA,1\nTotal,1\n", "3:1: warning: read \"Total\" as a curve"},
      {"Info,n/a\nHero.Health,1\n", "1:6: error: the heading \"n/a\""},
      {"just words\n", "found no header"},
      {" \n", "the file is empty"},
      {"[{\"Name\":\"A\",\n \"1\":1,\"1.0\":2}]", "2:8: error: the key \"1.0\" is in this row"},
      {"[{\"Name\":\"A\",\"1\":[1]}]", "is not a number"},
      {"[{\"Name\":\"A\",\"Speed\":1}]", "the key \"Speed\" is not a number"},
      {"[{\"1\":1}]", "1:2: error: this row has no \"Name\""},
      {"[{\"Name\":\"A\",\n\"1\":1,}]", "2:7: error: this is not valid JSON"},
      {"{\"rows\":[]}", "expected a row"},
  };
  for (const auto& [text, message] : cases) EXPECT_THAT(problems_of(text), HasSubstr(message));
}

TEST(CurveTable, IsRefusedWhereTagsAreExpectedAndTheReverse) {
  EXPECT_TRUE(has_errors(read_unreal_tags("f", "Name,1\nA,1\n").problems));
  EXPECT_TRUE(has_errors(read_unreal_curves("f", "Name,Tag\n1,A.B\n").problems));
}

TEST(CurveTable, LimitsBoundTheColumnsAndTheProblems) {
  EXPECT_THAT(problems_of("Name,1\nA" + std::string(UnrealFileLimits::kColumns, ',') + "1"),
              HasSubstr("16384 columns"));
  std::string text = "Name,1\n";
  for (int row = 0; row < 300; ++row) text += "A" + std::to_string(row) + ",x\n";
  EXPECT_EQ(read_unreal_file("f", text).problems.size(), UnrealFileLimits::kProblems);
}

}  // namespace gasworks::content

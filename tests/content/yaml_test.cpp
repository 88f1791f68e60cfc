// The YAML layer: places, aliases, encodings, and the traps of the language.
#include <gmock/gmock.h>

#include <string>

#include "content/diagnostics/spelling.h"
#include "content/yaml/parse.h"
#include "content/yaml/read.h"

namespace gasworks::content {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

Node parsed(std::string_view yaml) {
  Diagnostics diagnostics;
  Node root = parse_yaml("a.yaml", yaml, diagnostics).value_or(Node{});
  EXPECT_EQ(diagnostics.text(), "");
  return root;
}

std::string syntax_errors(std::string_view yaml) {
  Diagnostics diagnostics;
  parse_yaml("a.yaml", yaml, diagnostics);
  return diagnostics.text();
}

TEST(Yaml, ANodeKnowsItsLineAndItsColumnInCharacters) {
  const Node root = parsed("a: 1\nb: {é: [x, ü, z]}\nc:\n\n\nd: 2\n");
  EXPECT_EQ(to_string(root.find("a")->location), "a.yaml:1:4");
  EXPECT_EQ(to_string(root.find("b")->find("é")->items[2].location), "a.yaml:2:15");
  EXPECT_EQ(to_string(root.find("c")->location), "a.yaml:3:1");
}

TEST(Yaml, AnEmptyFileIsNull) {
  EXPECT_TRUE(parsed("").is_null());
  EXPECT_TRUE(parsed("# nothing\n---\n").is_null());
}

TEST(Yaml, MarksLineEndsAndUtf16ReadAlike) {
  std::string little = "\xFF\xFE";
  std::string big = "\xFE\xFF";
  for (const char c : std::string_view("a: 1\r\nb: two\r\n")) {
    little += {c, '\0'};
    big += {'\0', c};
  }
  for (const std::string& bytes :
       {little, big, std::string("\xEF\xBB\xBF") + "a: 1\r\nb: two\r\n"}) {
    const Node root = parsed(bytes);
    ASSERT_NE(root.find("b"), nullptr);
    EXPECT_EQ(root.entries[0].key.text, "a");
    EXPECT_EQ(root.find("b")->text, "two");
    EXPECT_EQ(to_string(root.find("b")->location), "a.yaml:2:4");
  }
}

TEST(Yaml, AMapsOwnKeysWinAMergeAndThenTheEarlierSource) {
  const Node root = parsed("a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {<<: [*a, *b], x: 3}\n");
  const Node& merged = *root.find("c");
  ASSERT_EQ(merged.entries.size(), 3U);
  EXPECT_EQ(merged.find("x")->text + merged.find("y")->text + merged.find("z")->text, "312");
}

TEST(Yaml, OnlyMapsMerge) {
  EXPECT_THAT(syntax_errors("a: {<<: 3}"), StartsWith("a.yaml:1:9: << merges a map"));
}

TEST(Yaml, AKeyIsDuplicateWhateverItsCase) {
  EXPECT_EQ(syntax_errors("Burn: 1\nx: 2\nburn: 3\n"),
            "a.yaml:3:1: duplicate key \"burn\": it is defined twice, first on line 1\n");
}

TEST(Yaml, AFormulaSplitByItsCommasIsOneErrorThatSaysToQuoteIt) {
  EXPECT_EQ(syntax_errors("a: {magnitude: clamp(x, 0, 0) * 2, op: add}"),
            "a.yaml:1:16: inside {...} a comma ends the value, so quote the formula: "
            "\"clamp(x, 0, 0) * 2\"\n");
  EXPECT_THAT(syntax_errors("a: [1, min(a, b)]"), HasSubstr("quote the formula: \"min(a, b)\""));
  EXPECT_EQ(parsed("a: min(a, b)").find("a")->text, "min(a, b)");
}

TEST(Yaml, EachTrapIsNamedWithItsPlace) {
  const std::pair<std::string_view, std::string_view> traps[] = {
      {"a: &x [1, *x]", "a.yaml:1:11: cyclic alias"},
      {"a: &x {<<: *x}", "a.yaml:1:12: cyclic alias"},
      {"a: *x", "a.yaml:1:4: invalid YAML: this alias names no anchor"},
      {"a: 1\n---\nb: 2\n", "a.yaml:2:1: a second YAML document"},
      {"a:\n\tb: 1\n", "a.yaml:2:1: invalid YAML: indent with spaces"},
      {"a: \"open\nb: 2\n", "a.yaml:1:4: invalid YAML: this quotation is never closed"},
      {"a: !has_tag x", "a.yaml:1:4: YAML reads \"!has_tag\" as a type"},
      {"a:\n  b: 1\n c: 2\n", "a.yaml:3:2: invalid YAML: this does not fit the lines above"},
      {"a:\n  \tb: 1\n", "a.yaml:2:1: invalid YAML: indent with spaces"},
      {"```yaml\na: 1\n```\n", "a.yaml:1:1: invalid YAML: remove this Markdown fence"},
      {"a:\n\u00A0\u00A0b: 1\n", "a.yaml:2:1: invalid YAML: there is a no-break space"},
      {"a: \u201Cb\u201D\n", "a.yaml:1:4: invalid YAML: there is a curly quotation mark"},
      {"[a]: 1", "a.yaml:1:1: expected a name as the key"},
      {",", "a.yaml:1:1: invalid YAML"},
  };
  for (const auto& [yaml, error] : traps) {
    EXPECT_THAT(syntax_errors(yaml), StartsWith(std::string(error))) << yaml;
  }
}

TEST(Yaml, MarkersAroundOneDocumentAreHarmless) {
  EXPECT_EQ(parsed("---\na: 1\n...\n").entries.size(), 1U);
  EXPECT_EQ(parsed("a: 1\n---\n").entries.size(), 1U);
}

TEST(Yaml, NestingIsLimitedEvenThroughAliases) {
  EXPECT_THAT(syntax_errors(std::string(20'000, '[')), HasSubstr("nesting is deeper"));
  const std::string open(40, '[');
  const std::string close(40, ']');
  EXPECT_THAT(syntax_errors("a: &a " + open + close + "\nb: " + open + "*a" + close),
              HasSubstr("nesting is deeper"));
}

TEST(Yaml, AliasesCannotExpandWithoutBound) {
  std::string yaml = "a0: &a0 [" + std::string(1'000, 'x') + "]\n";
  for (int i = 1; i < 30; ++i) {
    const std::string below = "*a" + std::to_string(i - 1);
    yaml += "a" + std::to_string(i) + ": &a" + std::to_string(i);
    yaml.append(" [").append(below).append(", ").append(below).append("]\n");
  }
  EXPECT_THAT(syntax_errors(yaml), HasSubstr("aliases expand the YAML past the limit"));
}

TEST(Yaml, NumbersAreDecimalAndFinite) {
  EXPECT_EQ(parse_number("010"), 10);
  EXPECT_EQ(parse_number("+1.5e2"), 150);
  EXPECT_EQ(parse_number("-.5"), -0.5);
  for (const char* text : {".nan", ".inf", "nan", "inf", "1e999", "0x10", "1_000", "1,5", ""}) {
    EXPECT_EQ(parse_number(text), std::nullopt) << text;
  }
}

TEST(Yaml, AMisspeltRequiredKeyIsOneError) {
  const Node root = parsed("{lenght: 1, rate: 1,5}");
  Diagnostics diagnostics;
  const Diagnostics::OwnerScope owner(diagnostics, "Swing");
  Fields fields(root, diagnostics);
  EXPECT_EQ(fields.require("length"), nullptr);
  EXPECT_NE(fields.find("rate"), nullptr);
  fields.require("event");
  fields.finish();
  EXPECT_EQ(diagnostics.text(),
            "a.yaml:1:1: Swing: missing key \"event\"\n"
            "a.yaml:1:2: Swing: unknown key \"lenght\"; did you mean \"length\"?\n"
            "a.yaml:1:21: Swing: unknown key \"5\"; inside {...} a comma ends the value, so write "
            "decimals with a point\n");
}

TEST(Spelling, SuggestsTheNearestNameOrListsTheFewThatExist) {
  const std::vector<std::string> names = {"Bleed", "Burn", "Barn", "FireDamage"};
  EXPECT_EQ(did_you_mean("Brun", names), "; did you mean \"Burn\"?");
  EXPECT_EQ(did_you_mean("firedamge", names), "; did you mean \"FireDamage\"?");
  EXPECT_EQ(did_you_mean("Fire", names), "; did you mean \"FireDamage\"?");
  EXPECT_EQ(did_you_mean("Zap", names),
            "; expected \"Bleed\", \"Burn\", \"Barn\" or \"FireDamage\"");
}

TEST(Diagnostics, BeyondTheLimitErrorsAreCounted) {
  Diagnostics diagnostics;
  for (int line = 1; line <= 1'005; ++line) diagnostics.error({nullptr, line, 1}, "wrong");
  EXPECT_EQ(diagnostics.error_count(), 1'005U);
  EXPECT_THAT(diagnostics.text(), ::testing::EndsWith("and 5 more\n"));
}

TEST(Diagnostics, AUsersTextStaysOnOneLine) { EXPECT_EQ(in_quotes("a\nb\x1b"), "\"a\\nb\\x1b\""); }

}  // namespace
}  // namespace gasworks::content

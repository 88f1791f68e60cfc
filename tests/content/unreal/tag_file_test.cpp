// Tag .ini files and tag data tables.
#include "tests/content/unreal/reading.h"

namespace gasworks::content {

TEST(TagIniFile, ReadsTagsAndRedirectsWhateverTheirCommentsHold) {
  EXPECT_EQ(contents_of(R"ini([/Script/GameplayTags.GameplayTagsSettings]
InvalidTagCharacters="\"\',"
+CommonlyReplicatedTags=Not.Declared
;+GameplayTagList=(Tag="Commented.Out")
+GameplayTagList=(Tag="A.One",DevComment="a \"quote\", a ) and Tag=\"Other\"")
GameplayTagList=(DevComment="C:\\",Tag="A.Two") ; a remark
  .gameplaytaglist = ( Tag = A.Three )
+GameplayTagList=(Tag="a.one")
+GameplayTagRedirects=(OldTagName="Old",NewTagName="Elsewhere")
[/Script/GameplayTags.RestrictedGameplayTagsList]
RestrictedGameplayTagList=(bAllowNonRestrictedChildren=True,Tag="Locked",DevComment="")
)ini"),
            "A.One A.Two A.Three Locked Old>Elsewhere ");
}

TEST(TagIniFile, MinusRemovesAndBangClearsWhatCameBefore) {
  EXPECT_EQ(contents_of("+GameplayTagList=(Tag=A)\n!GameplayTagList=ClearArray\n"
                        "-GameplayTagList=(Tag=B)\n+GameplayTagList=(Tag=B)\n"
                        "+GameplayTagList=(Tag=C)\n-GameplayTagList=(Tag=C)\n"),
            "B ");
}

TEST(TagIniFile, WhatCannotBeReadIsNamedWithItsPlace) {
  const std::pair<const char*, const char*> cases[] = {
      {"\n+GameplayTagList=(Tag=\"A.B\",DevComm", "2:1: error: expected (Tag="},
      {"+GameplayTagList=(Tag=A)+GameplayTagList=(Tag=B)", "error: expected (Tag="},
      {"+GameplayTagList=(Tag=\"A..B\")", "has an empty part"},
      {"+GameplayTagList=(Tag=\"A,B\")", "holds a quote or a comma"},
      {"<<<<<<< HEAD\n+GameplayTagList=(Tag=A)", "a merge conflict"},
      {"[/Script/Engine.Engine]\nbSmooth=True", "has no gameplay tags"},
      {"[/Script/GameplayTags.X]\n+GameplayTagTableList=/Game/T.T", "2:1: warning: the tags of"},
      {"[/Script/GameplayTags.X]\n+GameplayTagRedirects=(OldTagName=A,NewTagName=B)\n"
       "+GameplayTagRedirects=(OldTagName=a,NewTagName=C)",
       "3:1: error: \"a\" is already redirected to \"B\" on line 2"},
  };
  for (const auto& [text, message] : cases) EXPECT_THAT(problems_of(text), HasSubstr(message));
}

TEST(TagTable, ReadsTheSameHoweverItWasSaved) {
  for (
      const char* text : {
          ("---,Tag,DevComment\nNewRow,\"A.B\",\"two\nlines, "
           "\"\"quoted\"\"\"\nNewRow_0,\"C\",\"\"\n"),
          "Our tags\n\nName;tag;DevComment\r\n0;A.B;a, b\r\n;;\r\n1;C\r\n2;None;\r\n",
          "Tag\nA.B\nC\n",
          ",Tag\n0,\"(TagName=\"\"A.B\"\")\"\n1,C\n",
          R"([{"Name":"0","Tag":"A.B","DevComment":"","More":{"Tag":"X"}},{"Name":"1","Tag":"C"}])",
      }) {
    EXPECT_EQ(contents_of(text), "A.B C ") << text;
  }
}

TEST(TagTable, ARowThatHasSlippedIsRefused) {
  EXPECT_THAT(problems_of("Name,DevComment,Tag\n0,hot, fast,A.B\n"), HasSubstr("more cells"));
}

}  // namespace gasworks::content

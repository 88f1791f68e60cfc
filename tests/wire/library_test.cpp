// The generated messages against Protocol Buffers' own library.
#include <google/protobuf/stubs/logging.h>
#include <gtest/gtest.h>

#include <bit>
#include <random>

#include "gasworks/v1/game.pb.h"
#include "wire/messages/game.h"
#include "wire/messages/request_parser.h"

namespace gasworks::test {
namespace {

using Field = google::protobuf::FieldDescriptor;

void fill(google::protobuf::Message& message, std::mt19937_64& random);

void put(google::protobuf::Message& message, const Field* field, std::mt19937_64& random) {
  const google::protobuf::Reflection& of = *message.GetReflection();
  const bool add = field->is_repeated();
  const std::uint64_t shift = random() % 65;
  const std::uint64_t bits = shift == 64 ? 0 : random() >> shift;
  const auto low = static_cast<std::uint32_t>(bits);
  const auto whole = static_cast<std::int32_t>(low);
  const float real = random() % 8 == 0 ? -0.0F : static_cast<float>(whole) / 7;
  const std::array<std::string, 4> texts{"", "Zoë 𝄞", std::string(200, 'x'), std::string(1, '\0')};
  const std::string& text = texts[bits % texts.size()];
  google::protobuf::Message* to = &message;
  switch (field->cpp_type()) {
    case Field::CPPTYPE_INT32:
      return add ? of.AddInt32(to, field, whole) : of.SetInt32(to, field, whole);
    case Field::CPPTYPE_UINT32:
      return add ? of.AddUInt32(to, field, low) : of.SetUInt32(to, field, low);
    case Field::CPPTYPE_INT64:
      return of.SetInt64(to, field, static_cast<std::int64_t>(bits));
    case Field::CPPTYPE_UINT64:
      return of.SetUInt64(to, field, bits);
    case Field::CPPTYPE_FLOAT:
      return add ? of.AddFloat(to, field, real) : of.SetFloat(to, field, real);
    case Field::CPPTYPE_DOUBLE:
      return of.SetDouble(to, field, std::bit_cast<double>(bits));
    case Field::CPPTYPE_BOOL:
      return of.SetBool(to, field, bits % 2 == 1);
    case Field::CPPTYPE_ENUM:
      return of.SetEnumValue(to, field, whole);
    case Field::CPPTYPE_STRING:
      return add ? of.AddString(to, field, text) : of.SetString(to, field, text);
    case Field::CPPTYPE_MESSAGE:
      return fill(add ? *of.AddMessage(to, field) : *of.MutableMessage(to, field), random);
  }
}

void fill(google::protobuf::Message& message, std::mt19937_64& random) {
  for (int i = 0; i < message.GetDescriptor()->field_count(); ++i) {
    const Field* field = message.GetDescriptor()->field(i);
    for (std::uint64_t left = random() % (field->is_repeated() ? 3 : 2); left > 0; --left)
      put(message, field, random);
  }
}

template <class Theirs>
std::string random_bytes(std::mt19937_64& random) {
  Theirs message;
  fill(message, random);
  return message.SerializeAsString();
}

// Both are used again and again, so that what a message keeps would show.
template <class Ours, class Theirs>
void expect_agreement() {
  const google::protobuf::LogSilencer silence;
  std::mt19937_64 random(21);
  Ours ours;
  Ours copy;
  Theirs theirs;
  int damaged_but_read = 0;
  int refused = 0;
  for (int round = 0; round < 600; ++round) {
    std::string bytes = random_bytes<Theirs>(random);
    // Two messages that are joined are merged.
    if (round % 3 == 1) bytes += random_bytes<Theirs>(random);
    const bool is_damaged = round % 3 == 2 && !bytes.empty();
    if (is_damaged) bytes[random() % bytes.size()] = static_cast<char>(random());

    const bool we_read = ours.ParseFromString(bytes);
    const bool they_read = theirs.ParseFromString(bytes);
    // Only damage makes a group or an overlong key, which the library lets pass.
    ASSERT_TRUE(we_read == they_read || (is_damaged && they_read)) << testing::PrintToString(bytes);
    refused += we_read ? 0 : 1;
    if (!we_read) continue;
    damaged_but_read += is_damaged ? 1 : 0;
    theirs.DiscardUnknownFields();
    copy = ours;
    ASSERT_EQ(ours.SerializeAsString(), theirs.SerializeAsString()) << round;
    ASSERT_EQ(copy.SerializeAsString(), theirs.SerializeAsString()) << round;
  }
  EXPECT_GT(damaged_but_read, 10);
  EXPECT_GT(refused, 10);
}

TEST(Messages, ReadAndWriteTheSameBytesAsTheLibrary) {
  expect_agreement<msg::PlayRequest, v1::PlayRequest>();
  expect_agreement<msg::InputFrame, v1::InputFrame>();
  expect_agreement<msg::PlayResponse, v1::PlayResponse>();
  expect_agreement<msg::Welcome, v1::Welcome>();
  expect_agreement<msg::ClientPacket, v1::ClientPacket>();
  expect_agreement<msg::ServerPacket, v1::ServerPacket>();
}

TEST(Messages, AStringMustBeUtf8AndBytesNeedNotBe) {
  for (const char* text : {"\xFF", "\xC0\x80", "\xED\xA0\x80", "\xF4\x90\x80\x80", "a\xE2\x82"}) {
    msg::PlayRequest request;
    request.mutable_join()->set_display_name(text);
    wire::RequestParser parser;
    EXPECT_EQ(parser.parse(request.SerializeAsString()), nullptr);
    request.set_packet(text);
    EXPECT_NE(parser.parse(request.SerializeAsString()), nullptr);
  }
}

}  // namespace
}  // namespace gasworks::test

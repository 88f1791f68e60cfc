#include "net/core/datagram_seal.h"

#include <gtest/gtest.h>

#include <string>
#include <vector>

namespace gasworks::net {
namespace {

class Seal : public testing::Test {
 protected:
  std::string seal(std::string_view payload, Contents contents = Contents::kPacket) {
    std::string sealed(payload.size() + kSealBytes, '\0');
    EXPECT_TRUE(sealer_.seal(contents, payload, sealed.data()));
    return sealed;
  }

  std::optional<Drop> drop_of(std::string_view sealed) {
    return opener_.open(sealed, payload_).drop;
  }

  const DatagramKey key_ = make_datagram_key();
  Sealer sealer_{key_};
  Opener opener_{key_};
  std::string payload_;
};

TEST_F(Seal, ADatagramOpensOnceAndOnlyWithItsKey) {
  const std::string sealed = seal("a secret", Contents::kProof);
  EXPECT_EQ(sealed.find("secret"), std::string::npos);
  EXPECT_EQ(Opener(make_datagram_key()).open(sealed, payload_).drop, Drop::kForged);
  EXPECT_EQ(opener_.open(sealed, payload_).contents, Contents::kProof);
  EXPECT_EQ(payload_, "a secret");
  EXPECT_EQ(drop_of(sealed), Drop::kReplayed);
}

TEST_F(Seal, NoBitCanBeChangedAndNoByteCutAndTryingSpoilsNothing) {
  const std::string sealed = seal("move");
  for (std::size_t bit = 0; bit < 8 * sealed.size(); ++bit) {
    std::string changed = sealed;
    changed[bit / 8] = static_cast<char>(changed[bit / 8] ^ (1 << bit % 8));
    EXPECT_TRUE(drop_of(changed)) << bit;
    EXPECT_TRUE(drop_of(sealed.substr(0, bit / 8))) << bit;
  }
  EXPECT_EQ(drop_of(sealed.substr(0, kSealBytes - 1)), Drop::kTruncated);
  EXPECT_EQ(drop_of(sealed + std::string(kMaxDatagramBytes, 'x')), Drop::kOversized);
  EXPECT_EQ(drop_of(sealed), std::nullopt);
}

TEST_F(Seal, TheLastSixtyFourMayComeInAnyOrder) {
  std::vector<std::string> sealed(200);
  for (std::string& each : sealed) each = seal("");
  EXPECT_TRUE(opener_.open(sealed[199], payload_).is_newest);
  for (int i = 0; i < 199; ++i) {
    EXPECT_EQ(drop_of(sealed[i]).has_value(), i < 136) << i;
    EXPECT_EQ(drop_of(sealed[i]), Drop::kReplayed) << i;
  }
}

}  // namespace

}  // namespace gasworks::net

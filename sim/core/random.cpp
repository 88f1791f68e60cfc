#include "sim/core/random.h"

#include <array>
#include <bit>

namespace gasworks::sim {
namespace {

// SipHash-2-4, for a message of one word.
class SipState {
 public:
  explicit SipState(std::uint64_t key)
      : v_{key ^ 0x736f6d6570736575U, 0x646f72616e646f6dU, key ^ 0x6c7967656e657261U,
           0x7465646279746573U} {}

  void absorb(std::uint64_t word) {
    v_[3] ^= word;
    mix(2);
    v_[0] ^= word;
  }

  std::uint64_t finish() {
    v_[2] ^= 0xffU;
    mix(4);
    return v_[0] ^ v_[1] ^ v_[2] ^ v_[3];
  }

 private:
  static void half_round(std::uint64_t& a, std::uint64_t& b, std::uint64_t& c, std::uint64_t& d,
                         int b_turn, int d_turn) {
    a += b;
    c += d;
    b = std::rotl(b, b_turn) ^ a;
    d = std::rotl(d, d_turn) ^ c;
    a = std::rotl(a, 32);
  }

  void mix(int rounds) {
    for (int round = 0; round < rounds; ++round) {
      half_round(v_[0], v_[1], v_[2], v_[3], 13, 16);
      half_round(v_[2], v_[1], v_[0], v_[3], 17, 21);
    }
  }

  std::array<std::uint64_t, 4> v_;
};

}  // namespace

// SplitMix64. The standard library's distributions differ between platforms.
std::uint64_t RandomStream::next() {
  state += 0x9e3779b97f4a7c15U;
  std::uint64_t mixed = (state ^ (state >> 30U)) * 0xbf58476d1ce4e5b9U;
  mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
  return mixed ^ (mixed >> 31U);
}

std::uint64_t derive_seed(std::uint64_t secret, std::uint64_t purpose) {
  SipState hash(secret);
  hash.absorb(purpose);
  hash.absorb(std::uint64_t{sizeof purpose} << 56U);
  return hash.finish();
}

}  // namespace gasworks::sim

// What Mbed TLS takes from the system: locks, random numbers, and the authorities that it trusts.
#pragma once

#include <mbedtls/x509_crt.h>

#include <cstddef>
#include <string>

namespace gasworks::net {

// Call it before anything else of Mbed TLS's, from any thread. False if it cannot work.
bool start_mbedtls();

// In the form that Mbed TLS calls.
int give_random_bytes(void* unused, unsigned char* bytes, std::size_t size);

// Each adds to `roots` the certificates that can be read, and says whether there was one.
bool add_pem_roots(const std::string& pem, mbedtls_x509_crt& roots);
bool add_system_roots(mbedtls_x509_crt& roots);

}  // namespace gasworks::net

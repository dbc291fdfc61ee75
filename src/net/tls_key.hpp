#pragma once

#include "net/sockets.hpp"

#include <openssl/ssl.h>

namespace net {

/// Lets the context speak only TLS 1.3, and show this key in a certificate that the key has signed.
void useKey(SSL_CTX* context, const Key& key);

/// Returns the first half of the SHA-256 of the certificate's key. No more of it is ever looked at.
std::string fingerprintOf(const X509* certificate);

} // namespace net

#include "net/tls_key.hpp"

#include "engine/sys/language.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/err.h>
#include <openssl/pem.h>

#include <array>
#include <span>
#include <stdexcept>

namespace net {
namespace {

using PrivateKey = std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)>;
using Certificate = std::unique_ptr<X509, decltype(&X509_free)>;
using Buffer = std::unique_ptr<BIO, decltype(&BIO_free)>;

void require(bool hasWorked) {
    if (!hasWorked) {
        const char* const reason = ERR_reason_error_string(ERR_get_error());
        throw std::runtime_error(
            engine::tr("The network cannot be used ({}).", reason == nullptr ? "OpenSSL" : reason));
    }
}

/// The result is null if the text holds no key.
PrivateKey privateKeyIn(const std::string& pem) {
    const Buffer text(BIO_new_mem_buf(pem.data(), static_cast<int>(pem.size())), BIO_free);
    // Without a passphrase to try, OpenSSL would ask for one on the terminal.
    std::string noPassphrase;
    return {PEM_read_bio_PrivateKey(text.get(), nullptr, nullptr, noPassphrase.data()),
            EVP_PKEY_free};
}

/// TLS wants a key to come in a certificate. Nobody looks at its name or its dates.
Certificate certificateFor(EVP_PKEY* key) {
    Certificate certificate(X509_new(), X509_free);
    require(certificate != nullptr);
    X509_gmtime_adj(X509_getm_notBefore(certificate.get()), 0);
    X509_gmtime_adj(X509_getm_notAfter(certificate.get()), 0);
    require(X509_set_pubkey(certificate.get(), key) == 1);
    require(X509_sign(certificate.get(), key, nullptr) > 0);
    return certificate;
}

} // namespace

Key newKey() {
    const PrivateKey key(EVP_PKEY_Q_keygen(nullptr, nullptr, "ED25519"), EVP_PKEY_free);
    const Buffer text(BIO_new(BIO_s_mem()), BIO_free);
    require(key && PEM_write_bio_PrivateKey(text.get(), key.get(), nullptr, nullptr, 0, nullptr,
                                            nullptr) == 1);
    std::string pem(BIO_ctrl_pending(text.get()), '\0');
    BIO_read(text.get(), pem.data(), static_cast<int>(pem.size()));
    return keyIn(pem).value();
}

std::optional<Key> keyIn(const std::string& pem) {
    const PrivateKey key = privateKeyIn(pem);
    if (!key || EVP_PKEY_is_a(key.get(), "ED25519") != 1) {
        return std::nullopt;
    }
    return Key{pem, fingerprintOf(certificateFor(key.get()).get())};
}

void useKey(SSL_CTX* context, const Key& key) {
    constexpr long longestCertificates = 4096;
    const PrivateKey privateKey = privateKeyIn(key.pem);
    require(SSL_CTX_use_certificate(context, certificateFor(privateKey.get()).get()) == 1);
    require(SSL_CTX_use_PrivateKey(context, privateKey.get()) == 1);
    require(SSL_CTX_set_min_proto_version(context, TLS1_3_VERSION) == 1);
    std::string signatures = "ed25519";
    require(SSL_CTX_set1_sigalgs_list(context, signatures.data()) == 1);
    SSL_CTX_set_max_cert_list(context, longestCertificates);
    // A session that is resumed shows no certificate, so none is offered.
    SSL_CTX_set_num_tickets(context, 0);
}

std::string fingerprintOf(const X509* certificate) {
    std::array<unsigned char, EVP_MAX_MD_SIZE> digest{};
    require(X509_pubkey_digest(certificate, EVP_sha256(), digest.data(), nullptr) == 1);
    return fmt::format("{:02x}", fmt::join(std::span(digest).first(fingerprintLength / 2), ""));
}

} // namespace net

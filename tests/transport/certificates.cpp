#include "transport/certificates.hpp"

#include <openssl/pem.h>
#include <openssl/x509v3.h>

#include <cstdlib>
#include <memory>

namespace karat::test {

namespace {

constexpr long seconds_in_day = 86400;

struct Identity {
    std::shared_ptr<EVP_PKEY> key{EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"),
                                  EVP_PKEY_free};
    std::shared_ptr<X509> certificate{X509_new(), X509_free};

    Identity(const std::string& name, int days_left, int extension, const std::string& value) {
        X509* draft = certificate.get();
        X509_set_version(draft, X509_VERSION_3);
        ASN1_INTEGER_set(X509_get_serialNumber(draft), 1);
        X509_gmtime_adj(X509_getm_notBefore(draft), -10 * seconds_in_day);
        X509_gmtime_adj(X509_getm_notAfter(draft), days_left * seconds_in_day);
        X509_NAME_add_entry_by_txt(X509_get_subject_name(draft), "CN", MBSTRING_ASC,
                                   reinterpret_cast<const unsigned char*>(name.c_str()), -1, -1, 0);
        X509_set_pubkey(draft, key.get());
        X509_EXTENSION* made = X509V3_EXT_conf_nid(nullptr, nullptr, extension, value.c_str());
        X509_add_ext(draft, made, -1);
        X509_EXTENSION_free(made);
    }

    void sign(const Identity& subject, const std::string& file) const {
        X509_set_issuer_name(subject.certificate.get(), X509_get_subject_name(certificate.get()));
        X509_sign(subject.certificate.get(), key.get(), EVP_sha256());
        PEM_write_bio_X509(create(file).get(), subject.certificate.get());
    }

    static std::shared_ptr<BIO> create(const std::string& file) {
        return {BIO_new_file(file.c_str(), "w"), BIO_free};
    }
};

} // namespace

Certificates::Certificates(const CertificateDef& def) {
    std::string pattern = std::filesystem::temp_directory_path() / "karat-certificates-XXXXXX";
    folder_ = mkdtemp(pattern.data());
    const TransportConfig files = config();
    const Identity authority("A test's authority", 1, NID_basic_constraints, "critical,CA:TRUE");
    const Identity server("A test's server", def.days_left, NID_subject_alt_name, def.names);
    authority.sign(authority, files.authorities_file);
    authority.sign(server, files.certificate_file);
    PEM_write_bio_PrivateKey(Identity::create(files.key_file).get(), server.key.get(), nullptr,
                             nullptr, 0, nullptr, nullptr);
}

Certificates::~Certificates() {
    std::filesystem::remove_all(folder_);
}

TransportConfig Certificates::config() const {
    return {.certificate_file = folder_ / "server.pem",
            .key_file = folder_ / "server.key",
            .authorities_file = folder_ / "authority.pem"};
}

} // namespace karat::test

#pragma once

#include <karat/transport.hpp>

#include <filesystem>
#include <string>

namespace karat::test {

struct CertificateDef {
    std::string names = "IP:127.0.0.1,DNS:localhost";
    int days_left = 1;
};

/// A new authority, and a server's certificate from it, in a folder that lasts as long as this.
class Certificates {
public:
    explicit Certificates(const CertificateDef& def = {});
    Certificates(const Certificates&) = delete;
    Certificates& operator=(const Certificates&) = delete;
    ~Certificates();

    /// It has the certificate, and trusts the authority.
    [[nodiscard]] TransportConfig config() const;

private:
    std::filesystem::path folder_;
};

} // namespace karat::test

# The Debian package: everything that `cmake --install` installs, under /usr.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME gasworks)
set(CPACK_PACKAGE_CONTACT "The Gasworks authors" CACHE STRING "The Debian package's maintainer")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "The server and its tools, the client SDK with its CMake package, the protocol and examples.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Only a server without --database-url needs it.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS postgresql)
# What a program needs to build against the client SDK.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "libboost1.81-dev, libglm-dev, libnghttp2-dev, \
libsodium-dev, libssl-dev, libwslay-dev, pkg-config")
include(CPack)

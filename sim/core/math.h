// Functions whose C library versions differ between platforms (rule P5). These use only
// + - * / and sqrt, which IEEE 754 rounds the same everywhere.
#pragma once

namespace gasworks::sim {

double sin_degrees(double degrees);
double cos_degrees(double degrees);
// In (-180, 180]; 0 for the origin.
double atan2_degrees(double y, double x);
// Exact for small whole exponents; NaN where the real result does not exist.
double power(double base, double exponent);

}  // namespace gasworks::sim

// Places that a team takes by standing there alone (rule O4).
#pragma once

namespace gasworks::sim {

class Simulation;

// One beat of every point, and the timer for the next.
void contest_capture_points(Simulation& sim);
void reset_capture_points(Simulation& sim);

}  // namespace gasworks::sim

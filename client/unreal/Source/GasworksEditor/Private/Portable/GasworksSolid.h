// An actor's collision, as the boxes and triangles that a Gasworks level is made of. Engine-free.
#pragma once

#include <functional>
#include <set>
#include <vector>

namespace Gasworks
{

struct FPoint
{
	double X = 0, Y = 0, Z = 0;
};

// Where a shape's own origin and axes are in the world. The axes may be scaled or mirrored.
struct FPlacement
{
	FPoint Origin;
	FPoint AxisX{1, 0, 0}, AxisY{0, 1, 0}, AxisZ{0, 0, 1};

	FPoint Of(FPoint Local) const;
};

struct FAlignedBox
{
	FPoint Center, HalfExtent;
};

struct FTriangles
{
	std::vector<FPoint> Vertices;
	// Three for each.
	std::vector<int> Indices;
};

// Why something that looks solid in the editor is not in the export.
enum class EOmission
{
	Movable,
	NoShape,
	BadMesh
};

struct FSolid
{
	// It stays a box if it lies along the world's axes, and otherwise becomes triangles.
	void AddBox(const FPlacement& Placement, FPoint HalfExtent);
	// Along its own Z. Length leaves out the caps, so a sphere has none.
	void AddCapsule(const FPlacement& Placement, double Radius, double Length);
	void AddMesh(const FPlacement& Placement, const FTriangles& Mesh);
	// A square of Side by Side points, such as a landscape's.
	void AddGrid(int Side, const std::function<FPoint(int X, int Y)>& PointAt);
	void LeaveOut(EOmission Why) { Omissions.insert(Why); }

	std::vector<FAlignedBox> Boxes;
	FTriangles Triangles;
	std::set<EOmission> Omissions;
};

} // namespace Gasworks

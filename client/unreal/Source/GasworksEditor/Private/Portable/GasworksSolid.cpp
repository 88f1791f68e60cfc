#include "GasworksSolid.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace Gasworks
{
namespace
{

// In centimetres: how far a box's corner may move for it to count as aligned.
constexpr double AlignmentTolerance = 0.05;
// A round shape is within 2% of its radius at its widest.
constexpr int PointsInARing = 16;
constexpr int RingsInACap = 4;

FPoint Absolute(FPoint Axis, double Length)
{
	return {std::abs(Axis.X * Length), std::abs(Axis.Y * Length), std::abs(Axis.Z * Length)};
}

bool IsAligned(FPoint Edge)
{
	return Edge.X + Edge.Y + Edge.Z - std::max({Edge.X, Edge.Y, Edge.Z}) <= AlignmentTolerance;
}

// Two triangles for each cell of a table of points, split as Unreal splits a landscape's.
FTriangles Sheet(int Columns, int Rows, const std::function<FPoint(int Column, int Row)>& PointAt)
{
	FTriangles Mesh;
	for (int Row = 0; Row < Rows; ++Row)
	{
		for (int Column = 0; Column < Columns; ++Column)
		{
			Mesh.Vertices.push_back(PointAt(Column, Row));
			if (Row == 0 || Column == 0) continue;
			const int Last = Row * Columns + Column;
			const int First = Last - Columns - 1;
			Mesh.Indices.insert(Mesh.Indices.end(), {First, First + 1, Last, First, Last, Last - 1});
		}
	}
	return Mesh;
}

} // namespace

FPoint FPlacement::Of(FPoint Local) const
{
	return {Origin.X + Local.X * AxisX.X + Local.Y * AxisY.X + Local.Z * AxisZ.X,
		Origin.Y + Local.X * AxisX.Y + Local.Y * AxisY.Y + Local.Z * AxisZ.Y,
		Origin.Z + Local.X * AxisX.Z + Local.Y * AxisY.Z + Local.Z * AxisZ.Z};
}

void FSolid::AddBox(const FPlacement& Placement, FPoint HalfExtent)
{
	const FPoint A = Absolute(Placement.AxisX, HalfExtent.X);
	const FPoint B = Absolute(Placement.AxisY, HalfExtent.Y);
	const FPoint C = Absolute(Placement.AxisZ, HalfExtent.Z);
	if (IsAligned(A) && IsAligned(B) && IsAligned(C))
	{
		Boxes.push_back({Placement.Origin, {A.X + B.X + C.X, A.Y + B.Y + C.Y, A.Z + B.Z + C.Z}});
		return;
	}

	FTriangles Mesh;
	for (int Corner = 0; Corner < 8; ++Corner)
	{
		const auto Sign = [Corner](int Bit) { return (Corner & Bit) != 0 ? 1 : -1; };
		Mesh.Vertices.push_back({Sign(1) * HalfExtent.X, Sign(2) * HalfExtent.Y, Sign(4) * HalfExtent.Z});
	}
	Mesh.Indices = {0, 1, 3, 0, 3, 2, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4, 2, 3, 7, 2, 7, 6, 0, 2, 6, 0, 6, 4,
		1, 3, 7, 1, 7, 5};
	AddMesh(Placement, Mesh);
}

void FSolid::AddCapsule(const FPlacement& Placement, double Radius, double Length)
{
	const auto PointAt = [=](int Column, int Row) {
		// The widest ring comes twice, once for each cap.
		const bool bTop = Row > RingsInACap;
		const double Latitude = (Row - RingsInACap - (bTop ? 1 : 0)) * std::numbers::pi / 2 / RingsInACap;
		const double Longitude = Column * 2 * std::numbers::pi / PointsInARing;
		const double Ring = Radius * std::cos(Latitude);
		return FPoint{Ring * std::cos(Longitude), Ring * std::sin(Longitude),
			Radius * std::sin(Latitude) + (bTop ? Length : -Length) / 2};
	};
	AddMesh(Placement, Sheet(PointsInARing + 1, 2 * (RingsInACap + 1), PointAt));
}

void FSolid::AddMesh(const FPlacement& Placement, const FTriangles& Mesh)
{
	const auto NamesNoVertex = [&](int Index) {
		return Index < 0 || Index >= static_cast<int>(Mesh.Vertices.size());
	};
	if (Mesh.Indices.empty() || Mesh.Indices.size() % 3 != 0 ||
		std::any_of(Mesh.Indices.begin(), Mesh.Indices.end(), NamesNoVertex))
	{
		return LeaveOut(EOmission::BadMesh);
	}

	const auto First = static_cast<int>(Triangles.Vertices.size());
	for (const FPoint& Vertex : Mesh.Vertices)
	{
		Triangles.Vertices.push_back(Placement.Of(Vertex));
	}
	for (const int Index : Mesh.Indices)
	{
		Triangles.Indices.push_back(First + Index);
	}
}

void FSolid::AddGrid(int Side, const std::function<FPoint(int X, int Y)>& PointAt)
{
	AddMesh({}, Sheet(Side, Side, PointAt));
}

} // namespace Gasworks

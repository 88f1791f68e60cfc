#include "GasworksLevelFiles.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <utility>

namespace Gasworks
{
namespace
{

// A level's limits, from docs/game/world.md.
constexpr double FurthestCoordinate = 250'000;
constexpr std::size_t MostBoxes = 50'000;
constexpr std::size_t MostTriangles = 2'000'000;

constexpr std::size_t MostLinesInReport = 20;
constexpr std::string_view KeptLine =
	"    # An export keeps what follows this line, such as areas and routes.";

long long Hundredths(double Value)
{
	return std::llround(Value * 100);
}

// Not printf, whose decimal point is the locale's.
std::string NumberText(double Value)
{
	const long long Size = std::llabs(Hundredths(Value));
	std::string Text = (Hundredths(Value) < 0 ? "-" : "") + std::to_string(Size / 100);
	if (Size % 100 != 0) Text += "." + std::to_string(Size / 10 % 10);
	if (Size % 10 != 0) Text += std::to_string(Size % 10);
	return Text;
}

std::string PointText(FPoint Point)
{
	return "[" + NumberText(Point.X) + ", " + NumberText(Point.Y) + ", " + NumberText(Point.Z) + "]";
}

// A label may hold anything, and must not end its comment early.
std::string CommentText(std::string Label)
{
	std::replace_if(
		Label.begin(), Label.end(), [](unsigned char Byte) { return Byte < ' '; }, ' ');
	return "# " + Label + "\n";
}

bool IsInReach(FPoint Point, FPoint Beyond = {})
{
	const auto Within = [](double At, double More) { return std::abs(At) + More <= FurthestCoordinate; };
	return Within(Point.X, Beyond.X) && Within(Point.Y, Beyond.Y) && Within(Point.Z, Beyond.Z);
}

bool IsInReach(const FSolid& Solid)
{
	const std::vector<FPoint>& Vertices = Solid.Triangles.Vertices;
	return std::all_of(Vertices.begin(), Vertices.end(), [](FPoint Vertex) { return IsInReach(Vertex); }) &&
		std::all_of(Solid.Boxes.begin(), Solid.Boxes.end(),
			[](const FAlignedBox& Box) { return IsInReach(Box.Center, Box.HalfExtent); });
}

std::size_t BoxesOf(const FSolid& Solid)
{
	return Solid.Boxes.size();
}

std::size_t TrianglesOf(const FSolid& Solid)
{
	return Solid.Triangles.Indices.size() / 3;
}

void CheckCount(const FLevelExport& Export, std::size_t (*CountOf)(const FSolid&), std::size_t Limit,
	const std::string& Things, std::vector<std::string>& Errors)
{
	std::size_t Total = 0;
	std::pair<std::size_t, std::string> Largest;
	for (const auto& [Label, Solid] : Export.Solids)
	{
		Total += CountOf(Solid);
		if (CountOf(Solid) > Largest.first) Largest = {CountOf(Solid), Label};
	}
	if (Total <= Limit) return;
	Errors.push_back("The level has " + std::to_string(Total) + " " + Things + ", and may have " +
		std::to_string(Limit) + ". " + Largest.second + " has the most: " + std::to_string(Largest.first));
}

std::vector<std::string> ErrorsOf(const FLevelExport& Export)
{
	std::vector<std::string> Errors = Export.Errors;
	const char* TooFar = ": it reaches over 2.5 km from the origin. Move it, or tag it Gasworks.Ignore";
	for (const auto& [Label, Solid] : Export.Solids)
	{
		if (!IsInReach(Solid)) Errors.push_back(Label + TooFar);
	}
	for (const auto* Markers : {&Export.Spawns, &Export.Pawns, &Export.Places})
	{
		for (const auto& [Label, Marker] : *Markers)
		{
			if (!IsInReach(Marker.Location)) Errors.push_back(Label + TooFar);
		}
	}
	std::map<std::string, std::string> LabelsOfPlaces;
	for (const auto& [Label, Place] : Export.Places)
	{
		const auto [First, bNew] = LabelsOfPlaces.emplace(LowerCase(Place.Name), Label);
		if (!bNew) Errors.push_back(Label + ": " + First->second + " is the place " + Place.Name + " too");
	}
	CheckCount(Export, BoxesOf, MostBoxes, "boxes", Errors);
	CheckCount(Export, TrianglesOf, MostTriangles, "triangles", Errors);
	return Errors;
}

const char* OmissionText(EOmission Why)
{
	switch (Why)
	{
	case EOmission::Movable:
		return ": left out what is movable. A level stands still, so make a door a pawn with a body";
	case EOmission::NoShape:
		return ": left out a mesh with no simple collision. Give it some, or use its complex as simple";
	case EOmission::BadMesh:
		break;
	}
	return ": left out a shape whose triangles could not be read";
}

std::vector<std::string> WarningsOf(const FLevelExport& Export)
{
	std::vector<std::string> Warnings;
	if (Export.Spawns.empty()) Warnings.emplace_back("The level has no Player Start");
	for (const auto& [Label, Solid] : Export.Solids)
	{
		for (const EOmission Why : Solid.Omissions)
		{
			Warnings.push_back(Label + OmissionText(Why));
		}
	}
	return Warnings;
}

std::string ReportOf(std::string Heading, const std::vector<std::string>& Lines)
{
	const std::size_t Shown = std::min(Lines.size(), MostLinesInReport);
	for (std::size_t Index = 0; Index < Shown; ++Index)
	{
		Heading += "\n" + Lines[Index] + ".";
	}
	if (Shown < Lines.size()) Heading += "\nAnd " + std::to_string(Lines.size() - Shown) + " more.";
	return Heading;
}

struct FObj
{
	void Add(const std::string& Label, const FTriangles& Mesh)
	{
		const auto Rounded = [&](std::size_t Corner) {
			const FPoint& Vertex = Mesh.Vertices[Mesh.Indices[Corner]];
			return std::array{Hundredths(Vertex.X), Hundredths(Vertex.Y), Hundredths(Vertex.Z)};
		};
		std::string Faces;
		for (std::size_t First = 0; First < Mesh.Indices.size(); First += 3)
		{
			// As at a sphere's poles.
			const auto A = Rounded(First), B = Rounded(First + 1), C = Rounded(First + 2);
			if (A == B || B == C || C == A) continue;
			Faces += "f";
			for (std::size_t Corner = First; Corner < First + 3; ++Corner)
			{
				Faces += " " + std::to_string(VertexCount + 1 + Mesh.Indices[Corner]);
			}
			Faces += "\n";
			++TriangleCount;
		}
		if (Faces.empty()) return;

		Text += CommentText(Label);
		for (const FPoint& Vertex : Mesh.Vertices)
		{
			// A mesh file is right-handed, and Unreal is not.
			Text +=
				"v " + NumberText(Vertex.X) + " " + NumberText(-Vertex.Y) + " " + NumberText(Vertex.Z) + "\n";
		}
		VertexCount += Mesh.Vertices.size();
		Text += Faces;
	}

	std::string Text;
	std::size_t VertexCount = 0;
	std::size_t TriangleCount = 0;
};

std::string SectionText(const std::string& Key, const std::string& Rows)
{
	return Rows.empty() ? "" : "    " + Key + ":\n" + Rows;
}

std::string MarkersText(const FLevelExport& Export)
{
	const auto Pose = [](const FMarker& Marker) {
		return "at: " + PointText(Marker.Location) + ", yaw: " + NumberText(Marker.Yaw) +
			", team: " + std::to_string(Marker.Team) + "}  ";
	};
	std::string Spawns, Pawns, Places;
	for (const auto& [Label, Spawn] : Export.Spawns)
	{
		Spawns += "      - {" + Pose(Spawn) + CommentText(Label);
	}
	// Names are quoted, or one such as Null would not be a name to YAML.
	for (const auto& [Label, Pawn] : Export.Pawns)
	{
		Pawns += "      - {pawn: \"" + Pawn.Name + "\", " + Pose(Pawn) + CommentText(Label);
	}
	for (const auto& [Label, Place] : Export.Places)
	{
		Places += "      \"" + Place.Name + "\": " + PointText(Place.Location) + "  " + CommentText(Label);
	}
	return SectionText("spawns", Spawns) + SectionText("actors", Pawns) + SectionText("places", Places);
}

std::string BoxesText(const FLevelExport& Export)
{
	std::string Rows;
	for (const auto& [Label, Solid] : Export.Solids)
	{
		for (const FAlignedBox& Box : Solid.Boxes)
		{
			Rows += "      - {center: " + PointText(Box.Center) +
				", half_extent: " + PointText(Box.HalfExtent) + "}  " + CommentText(Label);
		}
	}
	return SectionText("boxes", Rows);
}

FLevelFiles Refusal(const std::string& Heading, const std::vector<std::string>& Lines = {})
{
	FLevelFiles Files;
	Files.Report = ReportOf("Nothing was exported. " + Heading, Lines);
	return Files;
}

} // namespace

FLevelFiles FilesOf(const FLevelExport& Export, const std::string& Name, std::string_view EarlierYaml)
{
	if (!IsPackName(Name))
		return Refusal(
			"\"" + Name + "\" cannot name a level: use letters, digits and _, and start with a letter.");
	const std::size_t KeptFrom = EarlierYaml.find(KeptLine);
	if (!EarlierYaml.empty() && KeptFrom == std::string_view::npos)
		return Refusal(Name + ".yaml was not made by an export, and would be lost. Choose another name.");
	const std::vector<std::string> Errors = ErrorsOf(Export);
	if (!Errors.empty()) return Refusal("Mend these:", Errors);

	FObj Obj;
	std::size_t BoxCount = 0;
	for (const auto& [Label, Solid] : Export.Solids)
	{
		Obj.Add(Label, Solid.Triangles);
		BoxCount += BoxesOf(Solid);
	}
	if (BoxCount + Obj.TriangleCount == 0)
		return Refusal("No actor both stands still and blocks pawns.", WarningsOf(Export));

	FLevelFiles Files;
	Files.bWhole = true;
	Files.ObjName = Name + ".collision.obj";
	Files.Obj = std::move(Obj.Text);
	Files.Yaml = "# Exported from Unreal.\nlevels:\n  \"" + Name + "\":\n" + BoxesText(Export);
	if (!Files.Obj.empty()) Files.Yaml += "    meshes: [{file: " + Files.ObjName + ", up: z}]\n";
	Files.Yaml += MarkersText(Export);
	Files.Yaml +=
		EarlierYaml.empty() ? std::string(KeptLine) + "\n" : std::string(EarlierYaml.substr(KeptFrom));
	const std::string Counts =
		"Boxes: " + std::to_string(BoxCount) + ". Triangles: " + std::to_string(Obj.TriangleCount);
	Files.Report = ReportOf("Exported " + Name + ". " + Counts + ".", WarningsOf(Export));
	return Files;
}

} // namespace Gasworks

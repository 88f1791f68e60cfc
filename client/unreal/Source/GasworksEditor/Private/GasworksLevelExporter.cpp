// Hands what blocks a pawn in the engine to the portable exporter, and saves what that makes.
#include "GasworksLevelExporter.h"

#include "AssetCompilingManager.h"
#include "Components/InstancedStaticMeshComponent.h"
#include "Components/ModelComponent.h"
#include "Engine/Level.h"
#include "Engine/World.h"
#include "EngineUtils.h"
#include "GameFramework/PlayerStart.h"
#include "GameFramework/Volume.h"
#include "Interfaces/Interface_CollisionDataProvider.h"
#include "LandscapeComponent.h"
#include "LandscapeDataAccess.h"
#include "LandscapeProxy.h"
#include "Misc/FileHelper.h"
#include "Misc/Paths.h"
#include "PhysicsEngine/BodySetup.h"
#include "Portable/GasworksLevelFiles.h"

namespace Gasworks
{

static FPoint PointOf(const FVector& Vector)
{
	return {Vector.X, Vector.Y, Vector.Z};
}

static FPlacement PlacementOf(const FMatrix& Matrix)
{
	return {PointOf(Matrix.GetOrigin()), PointOf(Matrix.GetScaledAxis(EAxis::X)),
		PointOf(Matrix.GetScaledAxis(EAxis::Y)), PointOf(Matrix.GetScaledAxis(EAxis::Z))};
}

// A box, a sphere or a capsule takes its scale in a way of its own, so that it stays one.
template <class Element> static FPlacement UnscaledPlacementOf(const Element& Scaled, const FTransform& Body)
{
	return PlacementOf(Scaled.GetTransform().ToMatrixNoScale() * Body.ToMatrixNoScale());
}

static void AddSimpleShapes(const FKAggregateGeom& Shapes, const FTransform& Body, FSolid& Solid)
{
	for (const FKBoxElem& Element : Shapes.BoxElems)
	{
		const FKBoxElem Box = Element.GetFinalScaled(Body.GetScale3D(), FTransform::Identity);
		Solid.AddBox(UnscaledPlacementOf(Box, Body), {Box.X / 2, Box.Y / 2, Box.Z / 2});
	}
	for (const FKSphereElem& Element : Shapes.SphereElems)
	{
		const FKSphereElem Sphere = Element.GetFinalScaled(Body.GetScale3D(), FTransform::Identity);
		Solid.AddCapsule(UnscaledPlacementOf(Sphere, Body), Sphere.Radius, 0);
	}
	for (const FKSphylElem& Element : Shapes.SphylElems)
	{
		const FKSphylElem Capsule = Element.GetFinalScaled(Body.GetScale3D(), FTransform::Identity);
		Solid.AddCapsule(UnscaledPlacementOf(Capsule, Body), Capsule.Radius, Capsule.Length);
	}
	for (const FKConvexElem& Hull : Shapes.ConvexElems)
	{
		const TArray<int32> Indices =
			Hull.IndexData.IsEmpty() ? Hull.GetChaosConvexIndices() : Hull.IndexData;
		FTriangles Triangles;
		Triangles.Indices.assign(Indices.GetData(), Indices.GetData() + Indices.Num());
		for (const FVector& Vertex : Hull.VertexData)
		{
			Triangles.Vertices.push_back(PointOf(Vertex));
		}
		Solid.AddMesh(
			PlacementOf(Hull.GetTransform().ToMatrixWithScale() * Body.ToMatrixWithScale()), Triangles);
	}
}

static FTriangles ComplexShapeOf(const UBodySetup& Setup)
{
	FTriangles Triangles;
	FTriMeshCollisionData Data;
	auto* Provider = Cast<IInterface_CollisionDataProvider>(Setup.GetOuter());
	if (!Provider || !Provider->GetPhysicsTriMeshData(&Data, Setup.bMeshCollideAll)) return Triangles;
	for (const FVector3f& Vertex : Data.Vertices)
	{
		Triangles.Vertices.push_back(PointOf(FVector(Vertex)));
	}
	for (const FTriIndices& Triangle : Data.Indices)
	{
		Triangles.Indices.insert(Triangles.Indices.end(), {Triangle.v0, Triangle.v1, Triangle.v2});
	}
	return Triangles;
}

static TArray<FTransform> BodiesOf(const UPrimitiveComponent& Component)
{
	const auto* Instanced = Cast<UInstancedStaticMeshComponent>(&Component);
	if (!Instanced) return {Component.GetComponentTransform()};
	TArray<FTransform> Bodies;
	for (int32 Index = 0; Index < Instanced->GetInstanceCount(); ++Index)
	{
		Instanced->GetInstanceTransform(Index, Bodies.AddDefaulted_GetRef(), /*bWorldSpace=*/true);
	}
	return Bodies;
}

static void AddComponent(UPrimitiveComponent& Component, FSolid& Solid)
{
	const UBodySetup* Setup = Component.GetBodySetup();
	if (!Setup || Component.IsEditorOnly() || !Component.IsQueryCollisionEnabled() ||
		Component.GetCollisionResponseToChannel(ECC_Pawn) != ECR_Block)
	{
		return;
	}
	if (Component.Mobility == EComponentMobility::Movable) return Solid.LeaveOut(EOmission::Movable);

	const bool bComplex = Setup->GetCollisionTraceFlag() == CTF_UseComplexAsSimple;
	if (!bComplex && Setup->AggGeom.GetElementCount() == 0) return Solid.LeaveOut(EOmission::NoShape);
	const FTriangles Triangles = bComplex ? ComplexShapeOf(*Setup) : FTriangles();
	for (const FTransform& Body : BodiesOf(Component))
	{
		if (bComplex)
			Solid.AddMesh(PlacementOf(Body.ToMatrixWithScale()), Triangles);
		else
			AddSimpleShapes(Setup->AggGeom, Body, Solid);
	}
}

static void AddLandscape(const ALandscapeProxy& Landscape, FSolid& Solid)
{
	for (ULandscapeComponent* Component : Landscape.LandscapeComponents)
	{
		if (!Component) continue;
		FLandscapeComponentDataInterface Heights(Component, Landscape.CollisionMipLevel);
		const int32 Side = (Component->ComponentSizeQuads + 1) >> Landscape.CollisionMipLevel;
		Solid.AddGrid(Side, [&](int X, int Y) { return PointOf(Heights.GetWorldVertex(X, Y)); });
	}
}

static void AddActor(AActor& Actor, FLevelExport& Export)
{
	// A geometry brush is in the level's model already, and may be one that cuts away.
	if (Actor.IsA<ABrush>() && !Actor.IsA<AVolume>()) return;

	FLevelActor Described;
	Described.Label = TCHAR_TO_UTF8(*Actor.GetActorLabel());
	Described.Location = PointOf(Actor.GetActorLocation());
	Described.Yaw = Actor.GetActorRotation().Yaw;
	Described.bPlayerStart = Actor.IsA<APlayerStart>();
	for (const FName& Tag : Actor.Tags)
	{
		Described.Tags.emplace_back(TCHAR_TO_UTF8(*Tag.ToString()));
	}
	FSolid* Solid = Export.AddActor(Described);
	if (!Solid || Actor.IsEditorOnly() || !Actor.GetActorEnableCollision()) return;

	if (const auto* Landscape = Cast<ALandscapeProxy>(&Actor)) AddLandscape(*Landscape, *Solid);
	for (UPrimitiveComponent* Component : TInlineComponentArray<UPrimitiveComponent*>(&Actor))
	{
		AddComponent(*Component, *Solid);
	}
}

static FLevelExport Gather(UWorld& World)
{
	// A mesh that is still being built has no collision yet.
	FAssetCompilingManager::Get().FinishAllCompilation();
	FLevelExport Export;
	for (TActorIterator<AActor> Actor(&World); Actor; ++Actor)
	{
		AddActor(**Actor, Export);
	}
	for (const ULevel* Level : World.GetLevels())
	{
		for (UModelComponent* Model : Level->ModelComponents)
		{
			if (Model) AddComponent(*Model, Export.Solids["Geometry brushes"]);
		}
	}
	return Export;
}

static bool Save(const std::string& Text, const FString& File, FString& Report)
{
	const TArray<uint8> Bytes(reinterpret_cast<const uint8*>(Text.data()), static_cast<int32>(Text.size()));
	if (FFileHelper::SaveArrayToFile(Bytes, *File)) return true;
	Report = FString::Printf(TEXT("Could not write %s. Is it read-only, or not checked out?"), *File);
	return false;
}

} // namespace Gasworks

bool UGasworksLevelExporter::ExportLevel(UWorld* World, const FString& YamlFile, FString& Report)
{
	FString Earlier;
	if (!World || (FPaths::FileExists(YamlFile) && !FFileHelper::LoadFileToString(Earlier, *YamlFile)))
	{
		Report = World ? FString::Printf(TEXT("Could not read %s."), *YamlFile) : FString(TEXT("No world."));
		return false;
	}

	const Gasworks::FLevelFiles Files = Gasworks::FilesOf(
		Gasworks::Gather(*World), TCHAR_TO_UTF8(*FPaths::GetBaseFilename(YamlFile)), TCHAR_TO_UTF8(*Earlier));
	Report = UTF8_TO_TCHAR(Files.Report.c_str());
	if (!Files.bWhole) return false;
	if (World->GetWorldPartition())
		Report += TEXT("\nOf a partitioned world, only what is loaded was exported.");

	const FString ObjFile = FPaths::GetPath(YamlFile) / UTF8_TO_TCHAR(Files.ObjName.c_str());
	return (Files.Obj.empty() || Gasworks::Save(Files.Obj, ObjFile, Report)) &&
		Gasworks::Save(Files.Yaml, YamlFile, Report);
}

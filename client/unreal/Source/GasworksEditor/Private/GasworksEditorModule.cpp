// The module, which puts the export in the Tools menu.
#include "DesktopPlatformModule.h"
#include "Editor.h"
#include "Engine/World.h"
#include "Framework/Application/SlateApplication.h"
#include "GasworksLevelExporter.h"
#include "IDesktopPlatform.h"
#include "Misc/MessageDialog.h"
#include "Misc/Paths.h"
#include "Modules/ModuleManager.h"
#include "ToolMenus.h"

#define LOCTEXT_NAMESPACE "Gasworks"

class FGasworksEditorModule final : public IModuleInterface
{
public:
	virtual void StartupModule() override
	{
		UToolMenus::RegisterStartupCallback(
			FSimpleMulticastDelegate::FDelegate::CreateRaw(this, &FGasworksEditorModule::RegisterMenus));
	}

	virtual void ShutdownModule() override
	{
		UToolMenus::UnRegisterStartupCallback(this);
		UToolMenus::UnregisterOwner(this);
	}

private:
	void RegisterMenus()
	{
		FToolMenuOwnerScoped Owner(this);
		UToolMenu* Menu = UToolMenus::Get()->ExtendMenu("LevelEditor.MainMenu.Tools");
		FToolMenuSection& Section = Menu->AddSection("Gasworks", LOCTEXT("Section", "Gasworks"));
		Section.AddMenuEntry("ExportLevel", LOCTEXT("Export", "Export Level to Gasworks..."),
			LOCTEXT("ExportTip", "Writes this level's collision and player starts into a pack."),
			FSlateIcon(), FUIAction(FExecuteAction::CreateRaw(this, &FGasworksEditorModule::Export)));
	}

	void Export()
	{
		UWorld* World = GEditor->GetEditorWorldContext().World();
		IDesktopPlatform* Desktop = FDesktopPlatformModule::Get();
		if (!World || !Desktop) return;

		TArray<FString> Chosen;
		const void* Window = FSlateApplication::Get().FindBestParentWindowHandleForDialogs(nullptr);
		Desktop->SaveFileDialog(Window, TEXT("Export Level to Gasworks"), Folder,
			World->GetName() + TEXT(".yaml"), TEXT("Gasworks level|*.yaml"), EFileDialogFlags::None, Chosen);
		if (Chosen.IsEmpty()) return;
		Folder = FPaths::GetPath(Chosen[0]);

		FString Report;
		UGasworksLevelExporter::ExportLevel(World, FPaths::SetExtension(Chosen[0], TEXT("yaml")), Report);
		FMessageDialog::Open(EAppMsgType::Ok, FText::FromString(Report));
	}

	FString Folder = FPaths::ProjectDir();
};

#undef LOCTEXT_NAMESPACE

IMPLEMENT_MODULE(FGasworksEditorModule, GasworksEditor);

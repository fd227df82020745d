starwright_module(editor
    SOURCES
        actions/ActionRegistry.cpp
        actions/ChartActions.cpp
        actions/ClipboardActions.cpp
        actions/EditActions.cpp
        actions/FactionActions.cpp
        actions/FileActions.cpp
        actions/GoActions.cpp
        actions/HelpActions.cpp
        actions/NameActions.cpp
        actions/ViewActions.cpp
        dialogs/ColorButton.cpp
        dialogs/Deletion.cpp
        dialogs/ExportDialog.cpp
        dialogs/FileChoosers.cpp
        dialogs/FormDialog.cpp
        dialogs/GalaxyPreview.cpp
        dialogs/GridDialog.cpp
        dialogs/ImageDialog.cpp
        dialogs/ImportDialog.cpp
        dialogs/JobDialog.cpp
        dialogs/Jumps.cpp
        dialogs/Messages.cpp
        dialogs/NameStylesDialog.cpp
        dialogs/NamingEditor.cpp
        dialogs/NewGalaxyDialog.cpp
        dialogs/Operations.cpp
        dialogs/ParameterEditor.cpp
        dialogs/RenameDialog.cpp
        dialogs/RenamePreview.cpp
        dialogs/ScopeBox.cpp
        dialogs/SeedBox.cpp
        dialogs/StationsDialog.cpp
        dialogs/TerritoriesDialog.cpp
        map/CameraControls.cpp
        map/LivePoliticalMap.cpp
        map/LiveScene.cpp
        map/MapCanvas.cpp
        map/MapPicker.cpp
        map/MapView.cpp
        map/Navigator.cpp
        panels/ChoiceList.cpp
        panels/FactionForm.cpp
        panels/FactionsPanel.cpp
        panels/DuplicateList.cpp
        panels/DuplicatesPanel.cpp
        panels/FieldEditor.cpp
        panels/FilterPanel.cpp
        panels/HistoryPanel.cpp
        panels/LayersPanel.cpp
        panels/PlainTable.cpp
        panels/PropertiesPanel.cpp
        panels/SystemPanel.cpp
        shell/AddressLabel.cpp
        shell/Application.cpp
        shell/Docks.cpp
        shell/MainWindow.cpp
        shell/SearchBox.cpp
        shell/StatusBar.cpp
        shell/Theme.cpp
        shell/Toast.cpp
        shell/Workspace.cpp
        table/CellEditor.cpp
        table/CellPainting.cpp
        table/ColumnHeader.cpp
        table/StarGrid.cpp
        table/TableCursor.cpp
        table/TablePanel.cpp
        tools/ToolBox.cpp
    PUBLIC sw::document sw::ops sw::render sw::systemview Qt6::OpenGLWidgets Qt6::Widgets)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(sw_editor theme PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/theme.qss ${icons})

starwright_program(starwright SOURCES Main.cpp PRIVATE sw::editor)

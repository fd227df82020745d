#pragma once

#include "cli/Command.h"

namespace starwright::cli {

// Each is defined in the file of its name.
Command generateCommand();
Command sampleCommand();
Command importCommand();
Command infoCommand();
Command queryCommand();
Command filterCommand();
Command systemCommand();
Command bodyCommand();
Command rerollCommand();
Command addCommand();
Command editCommand();
Command moveCommand();
Command deleteCommand();
Command copyCommand();
Command brushCommand();
Command regenerateCommand();
Command systemsCommand();
Command renameCommand();
Command styleCommand();
Command duplicatesCommand();
Command fieldCommand();
Command chartCommand();
Command factionCommand();
Command territoriesCommand();
Command stationsCommand();
Command lanesCommand();
Command laneCommand();
Command driveCommand();
Command routeCommand();
Command routesCommand();
Command reachCommand();
Command ruleCommand();
Command checkCommand();
Command balanceCommand();
Command chokepointsCommand();
Command statsCommand();
Command exportCommand();
Command presetCommand();
Command renderCommand();
Command skyCommand();
Command diffCommand();
Command mergeCommand();
Command versionsCommand();
Command recoverCommand();
Command gitSetupCommand();
Command gitDiffCommand(); // Beside diffCommand, as is the next.
Command gitTextCommand();

/// Every command, in the order in which the help lists them.
inline std::vector<Command> allCommands()
{
    return {
        generateCommand(),    //
        sampleCommand(),      //
        importCommand(),      //
        infoCommand(),        //
        queryCommand(),       //
        filterCommand(),      //
        systemCommand(),      //
        bodyCommand(),        //
        rerollCommand(),      //
        addCommand(),         //
        editCommand(),        //
        moveCommand(),        //
        deleteCommand(),      //
        copyCommand(),        //
        brushCommand(),       //
        regenerateCommand(),  //
        systemsCommand(),     //
        renameCommand(),      //
        styleCommand(),       //
        duplicatesCommand(),  //
        fieldCommand(),       //
        chartCommand(),       //
        factionCommand(),     //
        territoriesCommand(), //
        stationsCommand(),    //
        lanesCommand(),       //
        laneCommand(),        //
        driveCommand(),       //
        routeCommand(),       //
        routesCommand(),      //
        reachCommand(),       //
        ruleCommand(),        //
        checkCommand(),       //
        balanceCommand(),     //
        chokepointsCommand(), //
        statsCommand(),       //
        exportCommand(),      //
        presetCommand(),      //
        renderCommand(),      //
        skyCommand(),         //
        diffCommand(),        //
        mergeCommand(),       //
        versionsCommand(),    //
        recoverCommand(),     //
        gitSetupCommand(),    //
        gitDiffCommand(),     //
        gitTextCommand(),     //
    };
}

} // namespace starwright::cli

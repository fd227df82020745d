#pragma once

#include "Designer.h"

namespace starwright {

/// A designer prepares the galaxy of a trading game, a writer works on a copy, and a programmer needs the data. Every
/// step goes through the window and builds on those before it, so the slots cannot be run one by one.
class WorkingDayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init();
    void cleanup();
    void cleanupTestCase() { m_designer.reset(); }

    // WorkingMorning.cpp
    void generatesTheGalaxyOfThePreview();
    void namesSectorsAndGoesToAPastedAddress();
    void carvesARiftAndPaintsACluster();
    void importsTheWritersSheet();
    void movesOneStarButNotByOrbiting();
    void definesFields();
    void growsTerritoriesAndRepaintsABorder();
    void renamesInEachFactionsStyleSparingTheCanon();
    void placesSpacedStations();
    void savesAFilterAndSortsItsMatches();
    void editsAllMatchesUndoesAndRedoes();
    void editsASystemAndReturnsToTheSameView();

    // WorkingAfternoon.cpp
    void routesRoundThePiratesAndFlies();
    void bridgesAGap();
    void drawsAWormholeAndMakesARule();
    void comparesStartsAndFindsChokepoints();
    void thinsAnArmKeepingTheWork();
    void isToldWhatNeedsAStarBeforeDeletingIt();
    void recoversUnsavedWork();
    void mergesTheWritersCopy();
    void exportsARegionAsTheCommandLineDoes();
    void makesALabelledPoster();
    void stillHasTheMorningsWork();

private:
    ScratchFolder m_folder;
    QString m_path = m_folder.filePath(u"day.galaxy"_s);
    std::unique_ptr<Designer> m_designer;
    Galaxy m_noon; ///< As it was saved, and handed to the writer, after the morning.
    bool m_hasFailed = false;
};

} // namespace starwright

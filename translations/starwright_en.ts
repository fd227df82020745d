<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Tr</name>
    <message numerus="yes">
        <source>Keeping the network connected takes %Ln lane(s) longer than %1, up to %2.</source>
        <translation>
            <numerusform>Keeping the network connected takes %Ln lane longer than %1, up to %2.</numerusform>
            <numerusform>Keeping the network connected takes %Ln lanes longer than %1, up to %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keeping the network connected takes %Ln lane(s) across other lanes.</source>
        <translation>
            <numerusform>Keeping the network connected takes %Ln lane across other lanes.</numerusform>
            <numerusform>Keeping the network connected takes %Ln lanes across other lanes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rename Star(s)</source>
        <translation>
            <numerusform>Rename Star</numerusform>
            <numerusform>Rename Stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move Star(s)</source>
        <translation>
            <numerusform>Move Star</numerusform>
            <numerusform>Move Stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Edit Star(s)</source>
        <translation>
            <numerusform>Edit Star</numerusform>
            <numerusform>Edit Stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed %Ln star(s).</source>
        <translation>
            <numerusform>Changed %Ln star.</numerusform>
            <numerusform>Changed %Ln stars.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln star(s).</source>
        <translation>
            <numerusform>Added %Ln star.</numerusform>
            <numerusform>Added %Ln stars.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete Star(s)</source>
        <translation>
            <numerusform>Delete Star</numerusform>
            <numerusform>Delete Stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln star(s).</source>
        <translation>
            <numerusform>Deleted %Ln star.</numerusform>
            <numerusform>Deleted %Ln stars.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln star(s) to %1.</source>
        <translation>
            <numerusform>Exported %Ln star to %1.</numerusform>
            <numerusform>Exported %Ln stars to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Import Star(s)</source>
        <translation>
            <numerusform>Import Star</numerusform>
            <numerusform>Import Stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Generated %Ln star(s).</source>
        <translation>
            <numerusform>Generated %Ln star.</numerusform>
            <numerusform>Generated %Ln stars.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This puts %Ln star(s) outside the grid, with no sector. Chart &gt; Grid Settings can fit the grid to the stars (chart --fit-grid).</source>
        <translation>
            <numerusform>This puts %Ln star outside the grid, with no sector. Chart &gt; Grid Settings can fit the grid to the stars (chart --fit-grid).</numerusform>
            <numerusform>This puts %Ln stars outside the grid, with no sector. Chart &gt; Grid Settings can fit the grid to the stars (chart --fit-grid).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The details hold %Ln more warning(s).</source>
        <translation>
            <numerusform>The details hold %Ln more warning.</numerusform>
            <numerusform>The details hold %Ln more warnings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Spared %Ln pinned or locked star(s).</source>
        <translation>
            <numerusform>Spared %Ln pinned or locked star.</numerusform>
            <numerusform>Spared %Ln pinned or locked stars.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln erased region(s) forgotten.</source>
        <translation>
            <numerusform>%Ln erased region forgotten.</numerusform>
            <numerusform>%Ln erased regions forgotten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This gives %Ln star(s) a name that another star has, such as &quot;%1&quot;.</source>
        <translation>
            <numerusform>This gives %Ln star a name that another star has, such as &quot;%1&quot;.</numerusform>
            <numerusform>This gives %Ln stars a name that another star has, such as &quot;%1&quot;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passed over %Ln locked star(s).</source>
        <translation>
            <numerusform>Passed over %Ln locked star.</numerusform>
            <numerusform>Passed over %Ln locked stars.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Something refers to %Ln star(s), which must stay pinned.</source>
        <translation>
            <numerusform>Something refers to %Ln star, which must stay pinned.</numerusform>
            <numerusform>Something refers to %Ln stars, which must stay pinned.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The &quot;%1&quot; of %Ln star(s) is outside the export, and was left empty.</source>
        <translation>
            <numerusform>The &quot;%1&quot; of %Ln star is outside the export, and was left empty.</numerusform>
            <numerusform>The &quot;%1&quot; of %Ln stars is outside the export, and was left empty.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed the faction %1, which leaves %Ln star(s) unclaimed.</source>
        <translation>
            <numerusform>Removed the faction %1, which leaves %Ln star unclaimed.</numerusform>
            <numerusform>Removed the faction %1, which leaves %Ln stars unclaimed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gave %Ln star(s) a system.</source>
        <translation>
            <numerusform>Gave %Ln star a system.</numerusform>
            <numerusform>Gave %Ln stars a system.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Learned the style &quot;%1&quot; from %Ln example(s).</source>
        <translation>
            <numerusform>Learned the style &quot;%1&quot; from %Ln example.</numerusform>
            <numerusform>Learned the style &quot;%1&quot; from %Ln examples.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left %Ln star(s) with no faction, or with one that has no name style.</source>
        <translation>
            <numerusform>Left %Ln star with no faction, or with one that has no name style.</numerusform>
            <numerusform>Left %Ln stars with no faction, or with one that has no name style.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left %Ln star(s) whose new name would be empty.</source>
        <translation>
            <numerusform>Left %Ln star whose new name would be empty.</numerusform>
            <numerusform>Left %Ln stars whose new name would be empty.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A number is added to %Ln name(s) that would be shared.</source>
        <translation>
            <numerusform>A number is added to %Ln name that would be shared.</numerusform>
            <numerusform>A number is added to %Ln names that would be shared.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Paste Star(s)</source>
        <translation>
            <numerusform>Paste Star</numerusform>
            <numerusform>Paste Stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cleared %Ln reference(s) to stars that were not copied.</source>
        <translation>
            <numerusform>Cleared %Ln reference to stars that were not copied.</numerusform>
            <numerusform>Cleared %Ln references to stars that were not copied.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The &quot;%1&quot; of %Ln more star(s) is affected.</source>
        <translation>
            <numerusform>The &quot;%1&quot; of %Ln more star is affected.</numerusform>
            <numerusform>The &quot;%1&quot; of %Ln more stars is affected.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) removed.</source>
        <translation>
            <numerusform>%Ln star removed.</numerusform>
            <numerusform>%Ln stars removed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) added.</source>
        <translation>
            <numerusform>%Ln star added.</numerusform>
            <numerusform>%Ln stars added.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) renamed.</source>
        <translation>
            <numerusform>%Ln star renamed.</numerusform>
            <numerusform>%Ln stars renamed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln system(s) replaced.</source>
        <translation>
            <numerusform>%Ln system replaced.</numerusform>
            <numerusform>%Ln systems replaced.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stations changed at %Ln star(s).</source>
        <translation>
            <numerusform>Stations changed at %Ln star.</numerusform>
            <numerusform>Stations changed at %Ln stars.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pinned or locked star(s) kept.</source>
        <translation>
            <numerusform>%Ln pinned or locked star kept.</numerusform>
            <numerusform>%Ln pinned or locked stars kept.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln edited star(s) kept.</source>
        <translation>
            <numerusform>%Ln edited star kept.</numerusform>
            <numerusform>%Ln edited stars kept.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Renamed %Ln star(s).</source>
        <translation>
            <numerusform>Renamed %Ln star.</numerusform>
            <numerusform>Renamed %Ln stars.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Spared %Ln name(s) given by hand.</source>
        <translation>
            <numerusform>Spared %Ln name given by hand.</numerusform>
            <numerusform>Spared %Ln names given by hand.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Placed %Ln station(s).</source>
        <translation>
            <numerusform>Placed %Ln station.</numerusform>
            <numerusform>Placed %Ln stations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed the old ones from %Ln star(s).</source>
        <translation>
            <numerusform>Removed the old ones from %Ln star.</numerusform>
            <numerusform>Removed the old ones from %Ln stars.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) had one already.</source>
        <translation>
            <numerusform>%Ln star had one already.</numerusform>
            <numerusform>%Ln stars had one already.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) changed hands.</source>
        <translation>
            <numerusform>%Ln star changed hands.</numerusform>
            <numerusform>%Ln stars changed hands.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There were too few untouched stars, so thinning takes %Ln edited star(s) too.</source>
        <translation>
            <numerusform>There were too few untouched stars, so thinning takes %Ln edited star too.</numerusform>
            <numerusform>There were too few untouched stars, so thinning takes %Ln edited stars too.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Transform Star(s)</source>
        <translation>
            <numerusform>Transform Star</numerusform>
            <numerusform>Transform Stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rotate Star(s)</source>
        <translation>
            <numerusform>Rotate Star</numerusform>
            <numerusform>Rotate Stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scale Star(s)</source>
        <translation>
            <numerusform>Scale Star</numerusform>
            <numerusform>Scale Stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved %Ln star(s).</source>
        <translation>
            <numerusform>Moved %Ln star.</numerusform>
            <numerusform>Moved %Ln stars.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %Ln leg(s)</source>
        <translation>
            <numerusform>%1 in %Ln leg</numerusform>
            <numerusform>%1 in %Ln legs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The preview leaves out %Ln star(s). --preview shows more.</source>
        <translation>
            <numerusform>The preview leaves out %Ln star. --preview shows more.</numerusform>
            <numerusform>The preview leaves out %Ln stars. --preview shows more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln star(s).</source>
        <translation>
            <numerusform>Copied %Ln star.</numerusform>
            <numerusform>Copied %Ln stars.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Duplicate Star(s)</source>
        <translation>
            <numerusform>Duplicate Star</numerusform>
            <numerusform>Duplicate Stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %Ln more reference(s).</source>
        <translation>
            <numerusform>There is %Ln more reference.</numerusform>
            <numerusform>There are %Ln more references.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln star(s)?</source>
        <translation>
            <numerusform>Delete %Ln star?</numerusform>
            <numerusform>Delete %Ln stars?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Learned from %Ln example(s).</source>
        <translation>
            <numerusform>Learned from %Ln example.</numerusform>
            <numerusform>Learned from %Ln examples.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After about %Ln name(s), numerals are added.</source>
        <translation>
            <numerusform>After about %Ln name, numerals are added.</numerusform>
            <numerusform>After about %Ln names, numerals are added.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln star(s)</source>
        <translation>
            <numerusform>Add %Ln star</numerusform>
            <numerusform>Add %Ln stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Paint %Ln star(s)</source>
        <translation>
            <numerusform>Paint %Ln star</numerusform>
            <numerusform>Paint %Ln stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln star(s)</source>
        <translation>
            <numerusform>Remove %Ln star</numerusform>
            <numerusform>Remove %Ln stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %1 with its %Ln satellite(s).</source>
        <translation>
            <numerusform>Deleted %1 with its %Ln satellite.</numerusform>
            <numerusform>Deleted %1 with its %Ln satellites.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passed over %Ln edited or imported system(s) with no planets.</source>
        <translation>
            <numerusform>Passed over %Ln edited or imported system with no planets.</numerusform>
            <numerusform>Passed over %Ln edited or imported systems with no planets.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This discards %Ln edited or imported system(s). Pin a star to keep its system.</source>
        <translation>
            <numerusform>This discards %Ln edited or imported system. Pin a star to keep its system.</numerusform>
            <numerusform>This discards %Ln edited or imported systems. Pin a star to keep its system.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The system has %Ln more new warning(s).</source>
        <translation>
            <numerusform>The system has %Ln more new warning.</numerusform>
            <numerusform>The system has %Ln more new warnings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln star</numerusform>
            <numerusform>%Ln stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln planet(s)</source>
        <translation>
            <numerusform>%Ln planet</numerusform>
            <numerusform>%Ln planets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln moon(s)</source>
        <translation>
            <numerusform>%Ln moon</numerusform>
            <numerusform>%Ln moons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln station(s)</source>
        <translation>
            <numerusform>%Ln station</numerusform>
            <numerusform>%Ln stations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add Bridging Star(s)</source>
        <translation>
            <numerusform>Add Bridging Star</numerusform>
            <numerusform>Add Bridging Stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln bridging star(s).</source>
        <translation>
            <numerusform>Added %Ln bridging star.</numerusform>
            <numerusform>Added %Ln bridging stars.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lane(s)</source>
        <translation>
            <numerusform>%Ln lane</numerusform>
            <numerusform>%Ln lanes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The grid leaves out %Ln star(s) far from the rest.</source>
        <translation>
            <numerusform>The grid leaves out %Ln star far from the rest.</numerusform>
            <numerusform>The grid leaves out %Ln stars far from the rest.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The system has %Ln station(s), and no room for more.</source>
        <translation>
            <numerusform>The system has %Ln station, and no room for more.</numerusform>
            <numerusform>The system has %Ln stations, and no room for more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Laid %Ln lane(s).</source>
        <translation>
            <numerusform>Laid %Ln lane.</numerusform>
            <numerusform>Laid %Ln lanes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Laid %Ln lane(s) in place of %1.</source>
        <translation>
            <numerusform>Laid %Ln lane in place of %1.</numerusform>
            <numerusform>Laid %Ln lanes in place of %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %Ln generated lane(s).</source>
        <translation>
            <numerusform>Removed %Ln generated lane.</numerusform>
            <numerusform>Removed %Ln generated lanes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Joined the islands with %Ln lane(s).</source>
        <translation>
            <numerusform>Joined the islands with %Ln lane.</numerusform>
            <numerusform>Joined the islands with %Ln lanes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cut %Ln lane(s).</source>
        <translation>
            <numerusform>Cut %Ln lane.</numerusform>
            <numerusform>Cut %Ln lanes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cut Lane(s)</source>
        <translation>
            <numerusform>Cut Lane</numerusform>
            <numerusform>Cut Lanes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Laid %Ln lane(s) to keep the network connected.</source>
        <translation>
            <numerusform>Laid %Ln lane to keep the network connected.</numerusform>
            <numerusform>Laid %Ln lanes to keep the network connected.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %Ln drawn or imported lane(s) here.</source>
        <translation>
            <numerusform>There is %Ln drawn or imported lane here.</numerusform>
            <numerusform>There are %Ln drawn or imported lanes here.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) have the name or source id &quot;%1&quot;. Use one that only one star has, or id:N.</source>
        <translation>
            <numerusform>%Ln star has the name or source id &quot;%1&quot;. Use one that only one star has, or id:N.</numerusform>
            <numerusform>%Ln stars have the name or source id &quot;%1&quot;. Use one that only one star has, or id:N.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This removes %Ln station(s) from systems that were edited by hand: %1.</source>
        <translation>
            <numerusform>This removes %Ln station from systems that were edited by hand: %1.</numerusform>
            <numerusform>This removes %Ln stations from systems that were edited by hand: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cut %Ln lane(s)</source>
        <translation>
            <numerusform>Cut %Ln lane</numerusform>
            <numerusform>Cut %Ln lanes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln jump(s), %1 in all.</source>
        <translation>
            <numerusform>%Ln jump, %1 in all.</numerusform>
            <numerusform>%Ln jumps, %1 in all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No route to %1: %2 reaches %Ln other star(s).</source>
        <translation>
            <numerusform>No route to %1: %2 reaches %Ln other star.</numerusform>
            <numerusform>No route to %1: %2 reaches %Ln other stars.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln island(s).</source>
        <translation>
            <numerusform>Found %Ln island.</numerusform>
            <numerusform>Found %Ln islands.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln star(s) with no lane.</source>
        <translation>
            <numerusform>Found %Ln star with no lane.</numerusform>
            <numerusform>Found %Ln stars with no lane.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln island(s)</source>
        <translation>
            <numerusform>%Ln island</numerusform>
            <numerusform>%Ln islands</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s), with %1</source>
        <translation>
            <numerusform>%Ln star, with %1</numerusform>
            <numerusform>%Ln stars, with %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more, in other colours</source>
        <translation>
            <numerusform>%Ln more, in other colours</numerusform>
            <numerusform>%Ln more, in other colours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) without a lane</source>
        <translation>
            <numerusform>%Ln star without a lane</numerusform>
            <numerusform>%Ln stars without a lane</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The planets of %Ln star(s) are not in the file. To keep them, export with bodies.</source>
        <translation>
            <numerusform>The planets of %Ln star are not in the file. To keep them, export with bodies.</numerusform>
            <numerusform>The planets of %Ln stars are not in the file. To keep them, export with bodies.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %Ln row(s), starting here, a custom field&apos;s number is missing. A number cannot be blank, so a new star has the field&apos;s default.</source>
        <translation>
            <numerusform>In %Ln row, starting here, a custom field&apos;s number is missing. A number cannot be blank, so a new star has the field&apos;s default.</numerusform>
            <numerusform>In %Ln rows, starting here, a custom field&apos;s number is missing. A number cannot be blank, so a new star has the field&apos;s default.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No position can be read for %Ln system(s), from here on. Such a system is kept, but is no star.</source>
        <translation>
            <numerusform>No position can be read for %Ln system, from here on. Such a system is kept, but is no star.</numerusform>
            <numerusform>No position can be read for %Ln systems, from here on. Such a system is kept, but is no star.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no id for %Ln system(s), from here on.</source>
        <translation>
            <numerusform>There is no id for %Ln system, from here on.</numerusform>
            <numerusform>There is no id for %Ln systems, from here on.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An earlier id is repeated by %Ln system(s), from here on. Its lanes lead to the first.</source>
        <translation>
            <numerusform>An earlier id is repeated by %Ln system, from here on. Its lanes lead to the first.</numerusform>
            <numerusform>An earlier id is repeated by %Ln systems, from here on. Its lanes lead to the first.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Letters that are not UTF-8 cannot be shown in %Ln name(s), from here on. They are kept.</source>
        <translation>
            <numerusform>Letters that are not UTF-8 cannot be shown in %Ln name, from here on. They are kept.</numerusform>
            <numerusform>Letters that are not UTF-8 cannot be shown in %Ln names, from here on. They are kept.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No system is at the end of %Ln lane(s), from here on.</source>
        <translation>
            <numerusform>No system is at the end of %Ln lane, from here on.</numerusform>
            <numerusform>No system is at the end of %Ln lanes, from here on.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A system is joined to itself by %Ln lane(s), from here on.</source>
        <translation>
            <numerusform>A system is joined to itself by %Ln lane, from here on.</numerusform>
            <numerusform>A system is joined to itself by %Ln lanes, from here on.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An earlier lane is repeated by %Ln lane(s), from here on.</source>
        <translation>
            <numerusform>An earlier lane is repeated by %Ln lane, from here on.</numerusform>
            <numerusform>An earlier lane is repeated by %Ln lanes, from here on.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The scenario loses %Ln system(s) where an empire could start. Check that its num_empires still leaves a home for each.</source>
        <translation>
            <numerusform>The scenario loses %Ln system where an empire could start. Check that its num_empires still leaves a home for each.</numerusform>
            <numerusform>The scenario loses %Ln systems where an empire could start. Check that its num_empires still leaves a home for each.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 It concerns %Ln star(s), such as %2.</source>
        <translation>
            <numerusform>%1 It concerns %Ln star, such as %2.</numerusform>
            <numerusform>%1 It concerns %Ln stars, such as %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Matched %Ln star(s) by id.</source>
        <translation>
            <numerusform>Matched %Ln star by id.</numerusform>
            <numerusform>Matched %Ln stars by id.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln other change(s)</source>
        <translation>
            <numerusform>%Ln other change</numerusform>
            <numerusform>%Ln other changes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lane(s) added</source>
        <translation>
            <numerusform>%Ln lane added</numerusform>
            <numerusform>%Ln lanes added</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lane(s) cut</source>
        <translation>
            <numerusform>%Ln lane cut</numerusform>
            <numerusform>%Ln lanes cut</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lane(s) changed</source>
        <translation>
            <numerusform>%Ln lane changed</numerusform>
            <numerusform>%Ln lanes changed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept the pin of %Ln star(s) that the other side refers to.</source>
        <translation>
            <numerusform>Kept the pin of %Ln star that the other side refers to.</numerusform>
            <numerusform>Kept the pin of %Ln stars that the other side refers to.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s), such as %1 with %2</source>
        <translation>
            <numerusform>%Ln star, such as %1 with %2</numerusform>
            <numerusform>%Ln stars, such as %1 with %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is not the common ancestor: it has %Ln star(s) that one of the two copies never had. Choose an older version, or merge without an ancestor.</source>
        <translation>
            <numerusform>This is not the common ancestor: it has %Ln star that one of the two copies never had. Choose an older version, or merge without an ancestor.</numerusform>
            <numerusform>This is not the common ancestor: it has %Ln stars that one of the two copies never had. Choose an older version, or merge without an ancestor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Named %Ln star(s).</source>
        <translation>
            <numerusform>Named %Ln star.</numerusform>
            <numerusform>Named %Ln stars.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Name Star(s)</source>
        <translation>
            <numerusform>Name Star</numerusform>
            <numerusform>Name Stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nudged %Ln star(s) aside.</source>
        <translation>
            <numerusform>Nudged %Ln star aside.</numerusform>
            <numerusform>Nudged %Ln stars aside.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The lane network has %Ln island(s) apart from its main part, with %1 stars in all.</source>
        <translation>
            <numerusform>The lane network has %Ln island apart from its main part, with %1 stars in all.</numerusform>
            <numerusform>The lane network has %Ln islands apart from its main part, with %1 stars in all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One-way lanes leave %Ln star(s) with no way to the rest and back.</source>
        <translation>
            <numerusform>One-way lanes leave %Ln star with no way to the rest and back.</numerusform>
            <numerusform>One-way lanes leave %Ln stars with no way to the rest and back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The lane network leaves out %Ln star(s).</source>
        <translation>
            <numerusform>The lane network leaves out %Ln star.</numerusform>
            <numerusform>The lane network leaves out %Ln stars.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln overlong lane(s), of up to %1 where a typical one has %2.</source>
        <translation>
            <numerusform>Found %Ln overlong lane, of up to %1 where a typical one has %2.</numerusform>
            <numerusform>Found %Ln overlong lanes, of up to %1 where a typical one has %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln star(s) with no name.</source>
        <translation>
            <numerusform>Found %Ln star with no name.</numerusform>
            <numerusform>Found %Ln stars with no name.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 stars lie on top of each other, in %Ln place(s).</source>
        <translation>
            <numerusform>%1 stars lie on top of each other, in %Ln place.</numerusform>
            <numerusform>%1 stars lie on top of each other, in %Ln places.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no way on from the %Ln star(s) in reach.</source>
        <translation>
            <numerusform>There is no way on from the %Ln star in reach.</numerusform>
            <numerusform>There is no way on from the %Ln stars in reach.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no way on from the %Ln star(s) in reach. It takes a range of %1.</source>
        <translation>
            <numerusform>There is no way on from the %Ln star in reach. It takes a range of %1.</numerusform>
            <numerusform>There is no way on from the %Ln stars in reach. It takes a range of %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln star(s), and there must be at least %1.</source>
        <translation>
            <numerusform>Found %Ln star, and there must be at least %1.</numerusform>
            <numerusform>Found %Ln stars, and there must be at least %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln star(s), and there may be at most %1.</source>
        <translation>
            <numerusform>Found %Ln star, and there may be at most %1.</numerusform>
            <numerusform>Found %Ln stars, and there may be at most %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln star(s).</source>
        <translation>
            <numerusform>Found %Ln star.</numerusform>
            <numerusform>Found %Ln stars.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is a route of %Ln jump(s).</source>
        <translation>
            <numerusform>There is a route of %Ln jump.</numerusform>
            <numerusform>There is a route of %Ln jumps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln star(s), and none is too far.</source>
        <translation>
            <numerusform>Found %Ln star, and none is too far.</numerusform>
            <numerusform>Found %Ln stars, and none is too far.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln star(s) too far away, out of %1.</source>
        <translation>
            <numerusform>Found %Ln star too far away, out of %1.</numerusform>
            <numerusform>Found %Ln stars too far away, out of %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ship refuels at %1 within %Ln jump(s).</source>
        <translation>
            <numerusform>The ship refuels at %1 within %Ln jump.</numerusform>
            <numerusform>The ship refuels at %1 within %Ln jumps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each of %1 reaches one of %2 within %Ln jump(s) by %3.</source>
        <translation>
            <numerusform>Each of %1 reaches one of %2 within %Ln jump by %3.</numerusform>
            <numerusform>Each of %1 reaches one of %2 within %Ln jumps by %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln conflict(s). Nothing was changed.</source>
        <translation>
            <numerusform>Found %Ln conflict. Nothing was changed.</numerusform>
            <numerusform>Found %Ln conflicts. Nothing was changed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln broken rule(s)</source>
        <translation>
            <numerusform>%Ln broken rule</numerusform>
            <numerusform>%Ln broken rules</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file has changed since, with %Ln conflict(s). Nothing was changed. Pass --prefer work or --prefer file, or settle each in the editor.</source>
        <translation>
            <numerusform>The file has changed since, with %Ln conflict. Nothing was changed. Pass --prefer work or --prefer file, or settle each in the editor.</numerusform>
            <numerusform>The file has changed since, with %Ln conflicts. Nothing was changed. Pass --prefer work or --prefer file, or settle each in the editor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no version %1: the file has %Ln earlier version(s).</source>
        <translation>
            <numerusform>There is no version %1: the file has %Ln earlier version.</numerusform>
            <numerusform>There is no version %1: the file has %Ln earlier versions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These files have no planet node for %Ln object(s), such as %1, so stations may be missing. If another file has the planets, import the whole folder.</source>
        <translation>
            <numerusform>These files have no planet node for %Ln object, such as %1, so stations may be missing. If another file has the planets, import the whole folder.</numerusform>
            <numerusform>These files have no planet node for %Ln objects, such as %1, so stations may be missing. If another file has the planets, import the whole folder.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The &quot;%1&quot; of %Ln star(s) is not among the imported stars, and is left empty.</source>
        <translation>
            <numerusform>The &quot;%1&quot; of %Ln star is not among the imported stars, and is left empty.</numerusform>
            <numerusform>The &quot;%1&quot; of %Ln stars is not among the imported stars, and is left empty.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is written without %Ln imported system(s) that the galaxy still has. To keep the whole map, export all stars.</source>
        <translation>
            <numerusform>%1 is written without %Ln imported system that the galaxy still has. To keep the whole map, export all stars.</numerusform>
            <numerusform>%1 is written without %Ln imported systems that the galaxy still has. To keep the whole map, export all stars.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The import leaves out %Ln row(s) with no known distance, starting here.</source>
        <translation>
            <numerusform>The import leaves out %Ln row with no known distance, starting here.</numerusform>
            <numerusform>The import leaves out %Ln rows with no known distance, starting here.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %Ln row(s), starting here, x, y and z disagree with ra, dec and distance. The import uses x, y and z.</source>
        <translation>
            <numerusform>In %Ln row, starting here, x, y and z disagree with ra, dec and distance. The import uses x, y and z.</numerusform>
            <numerusform>In %Ln rows, starting here, x, y and z disagree with ra, dec and distance. The import uses x, y and z.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %Ln row(s), starting here, class disagrees with spectral, or station with stations. The import uses spectral and stations.</source>
        <translation>
            <numerusform>In %Ln row, starting here, class disagrees with spectral, or station with stations. The import uses spectral and stations.</numerusform>
            <numerusform>In %Ln rows, starting here, class disagrees with spectral, or station with stations. The import uses spectral and stations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The table has %Ln row(s) shorter than the header, starting here. The last cells count as blank.</source>
        <translation>
            <numerusform>The table has %Ln row shorter than the header, starting here. The last cells count as blank.</numerusform>
            <numerusform>The table has %Ln rows shorter than the header, starting here. The last cells count as blank.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %Ln row(s), starting here, a value under no heading is not imported.</source>
        <translation>
            <numerusform>In %Ln row, starting here, a value under no heading is not imported.</numerusform>
            <numerusform>In %Ln rows, starting here, a value under no heading is not imported.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The import skips %Ln bad row(s) of %1.</source>
        <translation>
            <numerusform>The import skips %Ln bad row of %1.</numerusform>
            <numerusform>The import skips %Ln bad rows of %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The import brings %Ln star(s) with a name that another star has, such as %1.</source>
        <translation>
            <numerusform>The import brings %Ln star with a name that another star has, such as %1.</numerusform>
            <numerusform>The import brings %Ln stars with a name that another star has, such as %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Other columns become %Ln custom field(s): %1.</source>
        <translation>
            <numerusform>Other columns become %Ln custom field: %1.</numerusform>
            <numerusform>Other columns become %Ln custom fields: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The import changes the kind or direction of %Ln lane(s) of the galaxy.</source>
        <translation>
            <numerusform>The import changes the kind or direction of %Ln lane of the galaxy.</numerusform>
            <numerusform>The import changes the kind or direction of %Ln lanes of the galaxy.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The import adds %Ln faction(s): %1.</source>
        <translation>
            <numerusform>The import adds %Ln faction: %1.</numerusform>
            <numerusform>The import adds %Ln factions: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The import leaves the &quot;%1&quot; of %Ln star(s) empty.</source>
        <translation>
            <numerusform>The import leaves the &quot;%1&quot; of %Ln star empty.</numerusform>
            <numerusform>The import leaves the &quot;%1&quot; of %Ln stars empty.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The import passes over %Ln row(s) of stars that were deleted since the export.</source>
        <translation>
            <numerusform>The import passes over %Ln row of stars that were deleted since the export.</numerusform>
            <numerusform>The import passes over %Ln rows of stars that were deleted since the export.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The import passes over %Ln cell(s) of &quot;%1&quot; that the spreadsheet seems to have rounded or rewritten. %2 If you meant that, make the change in Starwright.</source>
        <translation>
            <numerusform>The import passes over %Ln cell of &quot;%1&quot; that the spreadsheet seems to have rounded or rewritten. %2 If you meant that, make the change in Starwright.</numerusform>
            <numerusform>The import passes over %Ln cells of &quot;%1&quot; that the spreadsheet seems to have rounded or rewritten. %2 If you meant that, make the change in Starwright.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The import passes over %Ln cell(s) of &quot;%1&quot; whose decimal point the spreadsheet seems to have misread. %2 Numbers that you edited are taken as they stand, so check them. To avoid this, open the export with English as the language of its numbers.</source>
        <translation>
            <numerusform>The import passes over %Ln cell of &quot;%1&quot; whose decimal point the spreadsheet seems to have misread. %2 Numbers that you edited are taken as they stand, so check them. To avoid this, open the export with English as the language of its numbers.</numerusform>
            <numerusform>The import passes over %Ln cells of &quot;%1&quot; whose decimal point the spreadsheet seems to have misread. %2 Numbers that you edited are taken as they stand, so check them. To avoid this, open the export with English as the language of its numbers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The import passes over %Ln blank cell(s) of &quot;%1&quot;, which must have a value. %2</source>
        <translation>
            <numerusform>The import passes over %Ln blank cell of &quot;%1&quot;, which must have a value. %2</numerusform>
            <numerusform>The import passes over %Ln blank cells of &quot;%1&quot;, which must have a value. %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The import passes over %Ln cell(s) of &quot;%1&quot;, which cannot be set. %2</source>
        <translation>
            <numerusform>The import passes over %Ln cell of &quot;%1&quot;, which cannot be set. %2</numerusform>
            <numerusform>The import passes over %Ln cells of &quot;%1&quot;, which cannot be set. %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The import passes over %Ln blank cell(s) of &quot;%1&quot; whose star is not in the sheet. %2 To clear one, write none.</source>
        <translation>
            <numerusform>The import passes over %Ln blank cell of &quot;%1&quot; whose star is not in the sheet. %2 To clear one, write none.</numerusform>
            <numerusform>The import passes over %Ln blank cells of &quot;%1&quot; whose star is not in the sheet. %2 To clear one, write none.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; and &quot;%2&quot; disagree for %Ln star(s), such as %3, so the import passes over both. Make them agree, or delete one of the columns.</source>
        <translation>
            <numerusform>&quot;%1&quot; and &quot;%2&quot; disagree for %Ln star, such as %3, so the import passes over both. Make them agree, or delete one of the columns.</numerusform>
            <numerusform>&quot;%1&quot; and &quot;%2&quot; disagree for %Ln stars, such as %3, so the import passes over both. Make them agree, or delete one of the columns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The import passes over the changes to %Ln locked star(s), such as %1.</source>
        <translation>
            <numerusform>The import passes over the changes to %Ln locked star, such as %1.</numerusform>
            <numerusform>The import passes over the changes to %Ln locked stars, such as %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For %Ln star(s), such as %1, &quot;%2&quot; has changed since the export both in the sheet and in the galaxy. The import takes the sheet&apos;s value.</source>
        <translation>
            <numerusform>For %Ln star, such as %1, &quot;%2&quot; has changed since the export both in the sheet and in the galaxy. The import takes the sheet&apos;s value.</numerusform>
            <numerusform>For %Ln stars, such as %1, &quot;%2&quot; has changed since the export both in the sheet and in the galaxy. The import takes the sheet&apos;s value.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its stored system cannot have %Ln station(s). %1</source>
        <translation>
            <numerusform>Its stored system cannot have %Ln station. %1</numerusform>
            <numerusform>Its stored system cannot have %Ln stations. %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The import passes over %Ln row(s) without an id whose stars were added before, such as %1. To edit those stars in a sheet, export a new one.</source>
        <translation>
            <numerusform>The import passes over %Ln row without an id whose star was added before: %1. To edit that star in a sheet, export a new one.</numerusform>
            <numerusform>The import passes over %Ln rows without an id whose stars were added before, such as %1. To edit those stars in a sheet, export a new one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drawn or imported lanes, or other work, hold %Ln star(s), which can be deleted or erased but not unpinned.</source>
        <translation>
            <numerusform>Drawn or imported lanes, or other work, hold %Ln star, which can be deleted or erased but not unpinned.</numerusform>
            <numerusform>Drawn or imported lanes, or other work, hold %Ln stars, which can be deleted or erased but not unpinned.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Spared %Ln star(s) whose faction was painted, typed or imported.</source>
        <translation>
            <numerusform>Spared %Ln star whose faction was painted, typed or imported.</numerusform>
            <numerusform>Spared %Ln stars whose faction was painted, typed or imported.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This cuts %Ln imported lane(s).</source>
        <translation>
            <numerusform>This cuts %Ln imported lane.</numerusform>
            <numerusform>This cuts %Ln imported lanes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Thinning spares pinned and locked stars, so it leaves %Ln star(s) more than was asked.</source>
        <translation>
            <numerusform>Thinning spares pinned and locked stars, so it leaves %Ln star more than was asked.</numerusform>
            <numerusform>Thinning spares pinned and locked stars, so it leaves %Ln stars more than was asked.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>starwright::DuplicateList</name>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln star</numerusform>
            <numerusform>%Ln stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>starwright::DuplicatesPanel</name>
    <message numerus="yes">
        <source>%Ln shared name(s). Click a star to go there.</source>
        <translation>
            <numerusform>%Ln shared name. Click a star to go there.</numerusform>
            <numerusform>%Ln shared names. Click a star to go there.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>starwright::ExportActions</name>
    <message numerus="yes">
        <source>File &gt; Export shows %Ln more warning(s).</source>
        <translation>
            <numerusform>File &gt; Export shows %Ln more warning.</numerusform>
            <numerusform>File &gt; Export shows %Ln more warnings.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>starwright::FilterPanel</name>
    <message numerus="yes">
        <source>All %Ln star(s)</source>
        <translation>
            <numerusform>%Ln star</numerusform>
            <numerusform>All %Ln stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>starwright::FindingDetail</name>
    <message numerus="yes">
        <source>%Ln spot(s)</source>
        <translation>
            <numerusform>%Ln spot</numerusform>
            <numerusform>%Ln spots</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>starwright::HistoryPanel</name>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln star</numerusform>
            <numerusform>%Ln stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>starwright::ImportDialog</name>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln file</numerusform>
            <numerusform>%Ln files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>starwright::MergeDialog</name>
    <message numerus="yes">
        <source>%Ln conflict(s) left to settle. Click the value that should win.</source>
        <translation>
            <numerusform>%Ln conflict left to settle. Click the value that should win.</numerusform>
            <numerusform>%Ln conflicts left to settle. Click the value that should win.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>starwright::ProblemsPanel</name>
    <message numerus="yes">
        <source>%Ln broken rule(s).</source>
        <translation>
            <numerusform>%Ln broken rule.</numerusform>
            <numerusform>%Ln broken rules.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) found.</source>
        <translation>
            <numerusform>%Ln problem found.</numerusform>
            <numerusform>%Ln problems found.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>starwright::PropertiesForm</name>
    <message numerus="yes">
        <source>%Ln star(s) selected</source>
        <translation>
            <numerusform>%Ln star selected</numerusform>
            <numerusform>%Ln stars selected</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>starwright::ReachPanel</name>
    <message numerus="yes">
        <source>%1 of %Ln star(s) can be reached.</source>
        <translation>
            <numerusform>%1 of %Ln star can be reached.</numerusform>
            <numerusform>%1 of %Ln stars can be reached.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>starwright::RegenerateDialog</name>
    <message numerus="yes">
        <source>Forget %Ln erased region(s)</source>
        <translation>
            <numerusform>Forget %Ln erased region</numerusform>
            <numerusform>Forget %Ln erased regions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>starwright::RoutesPanel</name>
    <message numerus="yes">
        <source>Copied %Ln hop(s) as CSV.</source>
        <translation>
            <numerusform>Copied %Ln hop as CSV.</numerusform>
            <numerusform>Copied %Ln hops as CSV.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>starwright::StationsDialog</name>
    <message numerus="yes">
        <source>%Ln star(s) will get a station.</source>
        <translation>
            <numerusform>%Ln star will get a station.</numerusform>
            <numerusform>%Ln stars will get a station.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) will keep the stations they have.</source>
        <translation>
            <numerusform>%Ln star will keep the stations it has.</numerusform>
            <numerusform>%Ln stars will keep the stations they have.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) will lose a generated station.</source>
        <translation>
            <numerusform>%Ln star will lose a generated station.</numerusform>
            <numerusform>%Ln stars will lose a generated station.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>starwright::StatisticsPanel</name>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln star</numerusform>
            <numerusform>%Ln stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>starwright::StatusBar</name>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln star</numerusform>
            <numerusform>%Ln stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>starwright::TablePanel</name>
    <message numerus="yes">
        <source>%Ln matching star(s)</source>
        <translation>
            <numerusform>%Ln matching star</numerusform>
            <numerusform>%Ln matching stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln star</numerusform>
            <numerusform>%Ln stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln row(s).</source>
        <translation>
            <numerusform>Copied %Ln row.</numerusform>
            <numerusform>Copied %Ln rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln cell(s).</source>
        <translation>
            <numerusform>Copied %Ln cell.</numerusform>
            <numerusform>Copied %Ln cells.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>starwright::TransformDialog</name>
    <message numerus="yes">
        <source>Transform %Ln Star(s)</source>
        <translation>
            <numerusform>Transform %Ln Star</numerusform>
            <numerusform>Transform %Ln Stars</numerusform>
        </translation>
    </message>
</context>
</TS>

#include "model/SpectralType.h"
#include "model/SystemSeed.h"
#include "support/Checks.h"

using namespace starwright;

class FieldTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tableFollowsTheEnumeration()
    {
        int index = 0;
        for (const FieldInfo& info : FieldTable::builtIn())
            QCOMPARE(int(info.field), index++);
    }

    void misspeltFieldSuggestsTheNearest()
    {
        const FieldTable& fields = FieldTable::builtIn();
        QCOMPARE(fields.find("MASS").value(), Field::Mass);
        VERIFY_ERROR(fields.find("magnitdue"), "Did you mean \"magnitude\"?");
        VERIFY_ERROR(fields.find("system_seed"), "no field");
    }

    void badValuesAreRefusedWithTheReason()
    {
        const FieldTable& fields = FieldTable::builtIn();
        VERIFY_ERROR(fields[Field::X].parse("12..5"), "\"12..5\" is not a number");
        VERIFY_ERROR(fields[Field::Mass].parse("-1"), "outside the range");
        VERIFY_ERROR(fields[Field::Stations].parse("1.5"), "not a whole number");
        VERIFY_ERROR(fields[Field::Stations].parse("1e30"), "outside the range");
        VERIFY_ERROR(fields[Field::Class].parse("Q"), "not one of O, B");
        VERIFY_ERROR(fields[Field::Station].parse("maybe"), "neither true nor false");
        VERIFY_ERROR(fields[Field::Name].parse(std::string(1001, 'x')), "longer than");
        VERIFY_ERROR(fields[Field::Name].parse("\xff"), "UTF-8");
        QVERIFY(fields[Field::Class].parse(" g ").value() == Value("G"));
    }

    void tagsMustFitAsTheyAreStored()
    {
        const FieldInfo& tags = FieldTable::builtIn()[Field::Tags];
        const std::string half(std::size_t(tags.max) / 2 - 1, 'a');
        VERIFY_OK(tags.check(tags.check(half + ",b" + half.substr(1)).value()));
        VERIFY_ERROR(tags.check(half + ",b" + half), "longer than the limit");
    }

    void classIsReadFromFreeText()
    {
        using enum StarClass;
        const std::map<std::string, StarClass> classes{{"G2V", G}, {"k-m", K}, {"dM5  e", M}, {"G8/K0III/IV", G},
                                                       {"sdB", B}, {"DA2", D}, {"WN6", W},    {"Am", A},
                                                       {"g", G},   {"R5", C},  {"", Unknown}, {"black hole", Unknown}};
        for (const auto& [text, starClass] : classes)
            QVERIFY2(classOf(text) == starClass, text.c_str());
        QCOMPARE(SpectralType::parse("G8/K0III/IV").size, StarSize::Giant);
        QCOMPARE(SpectralType::parse("M2Ib").size, StarSize::Supergiant);
        QCOMPARE(SpectralType::parse("M5.5Ve").subclass, 5.5);
    }

    void sunIsTypicalOfItsType()
    {
        const SpectralType sun = SpectralType::parse("G2V");
        QCOMPARE(sun.typicalMassSolar(), 1.0);
        QCOMPARE(sun.typicalMagnitude(), sunMagnitude);
        QCOMPARE(sun.temperatureK(), 5772.0);
    }

    void changeOfClassKeepsSubclassAndSize()
    {
        QCOMPARE(withClass("K3III", StarClass::G), "G3III");
        QCOMPARE(withClass("dM5  e", StarClass::M), "dM5  e");
        for (int starClass = 0; starClass < starClassCount; ++starClass)
            QCOMPARE(classOf(withClass("F1V", StarClass(starClass))), StarClass(starClass));
    }

    void systemSeedKeepsMassAndMagnitude()
    {
        const SystemSeed seed = SystemSeed::unpack(SystemSeed{12345, 0.372, -5.81}.pack());
        QCOMPARE(seed.randomBits, 12345U);
        QVERIFY(seed.massSolar == 0.372 && seed.magnitude == -5.81);
        QCOMPARE(seed.version, SystemSeed::currentVersion);
    }
};

QTEST_GUILESS_MAIN(FieldTest)
#include "FieldTest.moc"

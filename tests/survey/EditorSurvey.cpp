#include "Surveyor.h"
#include "editor/actions/FileActions.h"
#include "editor/table/ColumnHeader.h"
#include "editor/table/StarGrid.h"
#include "query/Selecting.h"

#include <QActionGroup>

namespace starwright {

/// Measures all that the editor does, on the files that `app/bench/survey` has left in the working folder.
class EditorSurvey : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        m_editor = std::make_unique<Surveyor>(qEnvironmentVariable("SURVEY_PATTERN"));
        m_editor->measure(u"open"_s, [this] { open(); });
        if (m_editor->document().path() == m_editor->path)
            open();
        m_one = scopeOf(m_editor->galaxy(), "name = Capital1").value();
        m_half = scopeOf(m_editor->galaxy(), "x > 0").value();
        m_editor->awaitQuiet();
    }

    void cleanupTestCase() { m_editor.reset(); }

    void gestures()
    {
        Surveyor& editor = *m_editor;
        editor.measure(u"orbit"_s, [&] { editor.drag({-100, 0}, {100, 60}); });
        editor.measure(u"zoom"_s, [&] { editor.zoom(30); });
        editor.measure(u"orbit-within"_s, [&] { editor.drag({-100, 0}, {100, 60}); }, [&] { editor.zoom(30); });
        editor.measure(u"click"_s, [&] { editor.mouse(QTest::MouseClick, editor.map.rect().center()); });
        for (const QAction* tool : child<QAction>(editor.window, "tool-select").actionGroup()->actions()) {
            const auto take = [&] {
                select(m_half);
                editor.trigger(tool->objectName());
            };
            editor.measure(u"drag/"_s + tool->objectName(), [&] { editor.drag({10, 0}, {90, 60}); }, take);
        }
        const auto selectArm = [&] { editor.chooseMenu({u"Select"_s, u"Select Spiral Arm"_s, u"Arm 1"_s}); };
        editor.measure(u"select-arm"_s, selectArm);
        editor.measure(u"delete-arm"_s, [&] { editor.trigger(u"delete-star"_s); }, selectArm);
    }

    void typing()
    {
        Surveyor& editor = *m_editor;
        editor.measure(u"type/filter"_s, [&] { editor.fill("filterQuery", u"station and class in (G, K)"_s); });
        editor.measure(u"type/filter-name"_s, [&] { editor.fill("filterQuery", u"name ~ *ra*"_s); });
        editor.measure(u"type/search"_s, [&] { editor.fill("search", u"Capital2"_s); });
        editor.measure(u"type/name"_s, [&] { editor.fill("field_name", u"Haven"_s); }, [&] { select(m_one); });
        editor.measure(u"type/x"_s, [&] { editor.fill("field_x", u"12"_s); }, [&] { select(m_one); });
        editor.measure(u"type/mass-of-half"_s, [&] { editor.fill("field_mass", u"2"_s); }, [&] { select(m_half); });
        editor.measure(u"type/route"_s, [&] { planRoute(); });
    }

    void views()
    {
        Surveyor& editor = *m_editor;
        for (const FieldInfo& info :
             {editor.galaxy().fields()[Field::Faction], editor.galaxy().fields()[Field::Mass]}) {
            const auto color = [&] { editor.window.workspace().scene().setStyle({.colorField = info.field}); };
            editor.measure(u"color/"_s + QString::fromStdString(info.name), color);
        }
        const auto sort = [&] {
            auto& grid = child<StarGrid>(editor.window);
            const QPoint heading(grid.cellRect(0, Field::Name).center().x(), 8);
            QTest::mouseClick(grid.header().viewport(), Qt::LeftButton, {}, heading);
        };
        editor.measure(u"sort"_s, sort, [&] { editor.trigger(u"panel-table"_s); });
        const auto saveEdit = [&] { editor.trigger(u"save"_s); };
        editor.measure(u"save-one"_s, saveEdit, [&] {
            select(m_one);
            editor.trigger(u"pin"_s);
        });
    }

    /// Each action runs in the first of these states in which it is enabled, and again for half of the stars.
    void actions()
    {
        Surveyor& editor = *m_editor;
        const QStringList plain = measureActions({}, {}, notSurveyed());
        const QStringList forOne = measureActions(u"one/"_s, [&] { select(m_one); }, plain);
        const auto selectHalf = [&] {
            editor.window.workspace().filter().setQuery(u"x > 0"_s);
            select(m_half);
            editor.trigger(u"panel-table"_s);
        };
        const QStringList forHalf = measureActions(u"half/"_s, selectHalf, plain);
        const auto enter = [&] {
            select(m_one);
            editor.trigger(u"enter-system"_s);
        };
        const QStringList inSystem = measureActions(u"system/"_s, enter, forOne + forHalf);
        measureActions(u"route/"_s, [&] { planRoute(); }, inSystem);
        editor.measure(u"route/add-rule"_s, [&] { editor.trigger(u"add-rule"_s); }, [&] { planRoute(); });
        editor.measure(
            u"remove-field"_s, [&] { editor.trigger(u"fields"_s); }, [&] { editor.trigger(u"add-field"_s); });
    }

private:
    /// They leave the galaxy, or change the user's settings or folders.
    static QStringList notSurveyed()
    {
        return {u"quit"_s,          u"new"_s,        u"open"_s,          u"sample"_s, u"restore-version"_s,
                u"import-folder"_s, u"set-up-git"_s, u"reduce-motion"_s, u"redo"_s};
    }

    void open() { m_editor->window.files().open(QDir::current().filePath(u"g.galaxy"_s)); }
    void select(const Scope& stars) { m_editor->document().selectStars(stars); }

    void planRoute()
    {
        m_editor->trigger(u"plan-route"_s);
        m_editor->fill("driveRange", qEnvironmentVariable("SURVEY_RANGE"));
        m_editor->fill("routeStart", u"Capital1"_s);
        m_editor->fill("routeEnd", u"Capital3"_s);
    }

    /// Measures the actions that are enabled after `prepare`, but for those that are `done`. Returns both.
    QStringList measureActions(const QString& prefix, const std::function<void()>& prepare, const QStringList& done)
    {
        const QStringList ids = m_editor->enabledActions(prepare);
        for (const QString& id : ids) {
            const auto work = [&] {
                m_editor->trigger(id);
                // These would never come to rest.
                if (id.startsWith(u"fly") || id == u"play") {
                    idleFor(2000);
                    m_editor->trigger(id == u"play" ? id : u"leave-flight"_s);
                }
            };
            if (!done.contains(id))
                m_editor->measure(prefix + id, work, prepare);
        }
        return done + ids;
    }

    std::unique_ptr<Surveyor> m_editor;
    Scope m_one;
    Scope m_half;
};

} // namespace starwright

EDITOR_TEST_MAIN(starwright::EditorSurvey)
#include "EditorSurvey.moc"

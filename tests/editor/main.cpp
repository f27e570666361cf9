#include <QApplication>

#include <gtest/gtest.h>

#include "app/editor/widgets/looks.h"
#include "app/editor/window/startup.h"

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    if (GTEST_FLAG_GET(list_tests)) return RUN_ALL_TESTS();  // needs no display

    b2scene::editor::prepareApplication();
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QApplication application(argc, argv);
    b2scene::editor::applyLooks(application);
    return RUN_ALL_TESTS();
}

package motionlab;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import motionlab.app.AppModel;
import motionlab.ui.MainWindow;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ArchitectureTest {
  // Not static, since it takes a third of the heap.
  private final JavaClasses source =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("motionlab");

  @Test
  void mathStandsAlone() {
    classes()
        .that()
        .resideInAPackage("motionlab.math..")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            "motionlab.math..", "java.lang..", "java.util..", "org.joml..", "org.jspecify..", "")
        .because("students read it and copy it by itself")
        .check(source);
  }

  @Test
  void onlyTheWindowKnowsJavaFx() {
    noClasses()
        .that()
        .resideOutsideOfPackage("motionlab.ui..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("javafx..", "org.controlsfx..")
        .because("commands must run with no display")
        .check(source);
  }

  @Test
  void onlyMainKnowsTheWindow() {
    noClasses()
        .that()
        .resideOutsideOfPackages("motionlab.ui..", "motionlab")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("motionlab.ui..")
        .because("commands must run with no display")
        .check(source);
  }

  @Test
  void lessonsOnlyDescribe() {
    noClasses()
        .that()
        .resideInAnyPackage(
            "motionlab.picture..",
            "motionlab.settings..",
            "motionlab.lesson..",
            "motionlab.kit..",
            "motionlab.lessons..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "java.awt..",
            "org.jfree..",
            "motionlab.render..",
            "motionlab.io..",
            "motionlab.slide..",
            "motionlab.cli..")
        .because("window and exports draw the same description, so they cannot disagree")
        .check(source);
  }

  @Test
  void lessonsAreIndependent() {
    slices()
        .matching("motionlab.lessons.(*)..")
        .should()
        .notDependOnEachOther()
        .because("what they share belongs in kit or math")
        .check(source);
  }

  @Test
  void onlyTheCatalogueNamesALesson() {
    noClasses()
        .that()
        .resideOutsideOfPackage("motionlab.lessons..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("motionlab.lessons.*..")
        .because("a new lesson needs its folder and one line in the catalogue")
        .check(source);
  }

  @Test
  void noPackageDependsOnOneThatTheDocsListAfterIt() throws IOException {
    List<String> order =
        Pattern.compile("(?m)^\\| `([a-z]+)(?:\\.<id>)?` \\|")
            .matcher(
                StringUtils.substringBetween(
                    Files.readString(Path.of("docs/architecture.md")), "## Packages", "\n## "))
            .results()
            .map(row -> row.group(1))
            .toList();
    assertThat(new File("src/main/java/motionlab").list((folder, name) -> !name.contains(".")))
        .containsExactlyInAnyOrderElementsOf(order);
    for (int row = 0; row + 1 < order.size(); row++) {
      noClasses()
          .that()
          .resideInAPackage("motionlab." + order.get(row) + "..")
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(
              order.stream()
                  .skip(row + 1)
                  .map(later -> "motionlab." + later + "..")
                  .toArray(String[]::new))
          .because("the table in docs/architecture.md reads from the ground up")
          .check(source);
    }
  }

  @Test
  void packagesHaveNoCycles() {
    slices().matching("motionlab.(**)").should().beFreeOfCycles().check(source);
  }

  @Test
  void onlyTheMainWindowSeesTheWholeApplication() {
    noClasses()
        .that()
        .doNotHaveFullyQualifiedName(MainWindow.class.getName())
        .and()
        .doNotHaveFullyQualifiedName(AppModel.class.getName())
        .and()
        .haveNameNotMatching(".*\\.(Launcher|WindowHost).*")
        .should()
        .dependOnClassesThat()
        .areAssignableTo(AppModel.class)
        .because("a controller is handed the few things that it uses")
        .check(source);
  }

  @Test
  void theApplicationReadsNothingBackFromAPicture() {
    noClasses()
        .that()
        .resideInAnyPackage("motionlab.app..", "motionlab.exercise..", "motionlab.slide..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("motionlab.render..")
        .because("data flows one way: edit, state, run, picture")
        .check(source);
  }

  @Test
  void nothingUsesTheNetwork() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .haveNameMatching("java\\.net\\.(http\\..*|.*Socket.*|.*Connection)")
        .because("work and progress stay on the machine")
        .check(source);
  }
}

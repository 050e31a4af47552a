package motionlab;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.lang.ArchRule;

@AnalyzeClasses(packages = "motionlab", importOptions = ImportOption.DoNotIncludeTests.class)
class ArchitectureTest {
  @ArchTest
  static final ArchRule mathStandsAlone =
      classes()
          .that()
          .resideInAPackage("motionlab.math..")
          .should()
          .onlyDependOnClassesThat()
          .resideInAnyPackage(
              "motionlab.math..", "java.lang..", "java.util..", "org.joml..", "org.jspecify..", "")
          .because("students read it and copy it by itself");

  @ArchTest
  static final ArchRule onlyTheWindowKnowsJavaFx =
      noClasses()
          .that()
          .resideOutsideOfPackage("motionlab.ui..")
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage("javafx..", "org.controlsfx..")
          .because("commands must run with no display");

  @ArchTest
  static final ArchRule onlyMainKnowsTheWindow =
      noClasses()
          .that()
          .resideOutsideOfPackages("motionlab.ui..", "motionlab")
          .should()
          .dependOnClassesThat()
          .resideInAPackage("motionlab.ui..")
          .because("commands must run with no display");

  @ArchTest
  static final ArchRule lessonsOnlyDescribe =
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
              "motionlab.export..",
              "motionlab.setup..",
              "motionlab.cli..")
          .because("window and exports draw the same description, so they cannot disagree");

  @ArchTest
  static final ArchRule lessonsAreIndependent =
      slices()
          .matching("motionlab.lessons.(*)..")
          .should()
          .notDependOnEachOther()
          .because("what they share belongs in kit or math");

  @ArchTest
  static final ArchRule onlyTheCatalogueNamesALesson =
      noClasses()
          .that()
          .resideOutsideOfPackage("motionlab.lessons..")
          .should()
          .dependOnClassesThat()
          .resideInAPackage("motionlab.lessons.*..")
          .because("a new lesson needs its folder and one line in the catalogue");

  @ArchTest
  static final ArchRule packagesHaveNoCycles =
      slices().matching("motionlab.(*)..").should().beFreeOfCycles();

  @ArchTest
  static final ArchRule nothingUsesTheNetwork =
      noClasses()
          .should()
          .dependOnClassesThat()
          .haveNameMatching("java\\.net\\.(http\\..*|.*Socket.*|.*Connection)")
          .because("work and progress stay on the machine");
}

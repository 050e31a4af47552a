package motionlab.io.export;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import motionlab.math.Tolerance;
import motionlab.settings.Edit;
import motionlab.settings.NumberParameter;
import motionlab.slide.Slide;
import motionlab.text.BadInput;
import motionlab.text.Decimal;
import motionlab.text.Quantity;

/** One setting taken through some values, with a picture for each on steady axes. */
public record Sweep(NumberParameter parameter, List<Double> values) {
  public static final int MOST_VALUES = 100;

  /** Reads NAME=FROM:TO:STEP. Throws {@link BadInput} for values that the slide cannot take. */
  public static Sweep parse(String text, Slide slide, Locale locale) {
    String[] parts = Decimal.plain(text).split("[=:]", -1);
    if (parts.length != 4
        || !(slide.settings().parameter(parts[0].strip()) instanceof NumberParameter parameter)) {
      throw BadInput.of("sweep");
    }
    double from = parameter.parse(parts[1], locale);
    double to = parameter.parse(parts[2], locale);
    double step = Math.abs(Quantity.parse(parts[3], parameter.unit(), locale));
    double count = Math.floor(Math.abs(to - from) / step + Tolerance.ROUNDING) + 1;
    if (!(count >= 2 && count <= MOST_VALUES)) {
      throw BadInput.of("sweep.count", MOST_VALUES);
    }
    Sweep sweep =
        new Sweep(
            parameter,
            IntStream.range(0, (int) count)
                .mapToObj(
                    i ->
                        Double.valueOf(
                            Decimal.significant(
                                Decimal.snap(from + Math.signum(to - from) * step * i, 1e-9), 12)))
                .toList());
    IntStream.range(0, (int) count).forEach(index -> sweep.slideAt(slide, index));
    return sweep;
  }

  Slide slideAt(Slide slide, int index) {
    return slide.edited(Edit.of(parameter, values.get(index)));
  }

  /** What to type for ten steps along a parameter's slider. */
  public static String example(NumberParameter parameter) {
    double step =
        Decimal.snap((parameter.sliderMax() - parameter.sliderMin()) / 10, parameter.step());
    return parameter.name()
        + "="
        + DoubleStream.of(
                parameter.sliderMin(), parameter.sliderMax(), Math.max(step, parameter.step()))
            .mapToObj(Decimal::exact)
            .collect(Collectors.joining(":"));
  }
}

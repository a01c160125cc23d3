package dev.jounce.bench.race;

import dev.jounce.bench.engines.Engine;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.DecimalFormat;
import java.util.List;
import org.jfree.chart.ChartFactory;
import org.jfree.chart.ChartUtils;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.labels.StandardCategoryItemLabelGenerator;
import org.jfree.chart.plot.CategoryPlot;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.renderer.category.BarRenderer;
import org.jfree.chart.renderer.category.StandardBarPainter;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.ui.Layer;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.category.DefaultCategoryDataset;

/** A bar chart of each peer's time over Jounce's. */
final class RatioChart {
  private static final int WIDTH = 1200;
  private static final int HEIGHT = 520;
  private static final Font TEXT = new Font(Font.SANS_SERIF, Font.PLAIN, 15);

  /** From Okabe and Ito's palette, which colour-blind readers can tell apart. */
  private static final List<Color> COLOURS =
      List.of(new Color(0x0072B2), new Color(0xE69F00), new Color(0x009E73));

  private RatioChart() {}

  static void write(Standings standings, String conditions, Path file) throws IOException {
    System.setProperty("java.awt.headless", "true");
    var ratios = new DefaultCategoryDataset();
    List<String> scenes = standings.sceneNames();
    for (Engine peer : standings.peers()) {
      for (int scene = 0; scene < scenes.size(); scene++) {
        ratios.addValue(standings.ratio(scene, peer), peer.toString(), scenes.get(scene));
      }
      ratios.addValue(standings.meanRatio(peer), peer.toString(), "geometric mean");
    }
    JFreeChart chart = ChartFactory.createBarChart("", "", "peer's time over Jounce's", ratios);
    chart.setTitle(new TextTitle("Jounce's speed against other engines", TEXT.deriveFont(22f)));
    chart.addSubtitle(
        new TextTitle("Warm, " + conditions + ". Above the line, Jounce is faster.", TEXT));
    chart.setPadding(new RectangleInsets(12, 8, 8, 12));
    chart.getLegend().setItemFont(TEXT);
    style(chart.getCategoryPlot());
    try (OutputStream out = Files.newOutputStream(file)) {
      ChartUtils.writeChartAsPNG(out, chart, WIDTH, HEIGHT);
    }
  }

  private static void style(CategoryPlot plot) {
    plot.setBackgroundPaint(Color.WHITE);
    plot.setOutlineVisible(false);
    plot.setRangeGridlinePaint(new Color(0xE4E4E4));
    plot.setRangeGridlineStroke(new BasicStroke(1));
    plot.addRangeMarker(new ValueMarker(1, Color.BLACK, new BasicStroke(1.5f)), Layer.BACKGROUND);
    plot.getDomainAxis().setTickLabelFont(TEXT);
    plot.getDomainAxis().setMaximumCategoryLabelLines(2);
    plot.getDomainAxis().setMaximumCategoryLabelWidthRatio(1.2f);
    plot.getDomainAxis().setLowerMargin(0.01);
    plot.getDomainAxis().setUpperMargin(0.01);
    plot.getRangeAxis().setTickLabelFont(TEXT);
    plot.getRangeAxis().setLabelFont(TEXT);
    plot.getRangeAxis().setUpperMargin(0.1);
    plot.getRangeAxis().setUpperBound(Math.max(plot.getRangeAxis().getUpperBound(), 1.1));
    var bars = (BarRenderer) plot.getRenderer();
    bars.setBarPainter(new StandardBarPainter());
    bars.setItemMargin(0.02);
    bars.setDefaultItemLabelGenerator(
        new StandardCategoryItemLabelGenerator("{2}", new DecimalFormat("0.00")));
    bars.setDefaultItemLabelFont(TEXT.deriveFont(13f));
    bars.setDefaultItemLabelsVisible(true);
    for (int i = 0; i < COLOURS.size(); i++) {
      bars.setSeriesPaint(i, COLOURS.get(i));
    }
  }
}

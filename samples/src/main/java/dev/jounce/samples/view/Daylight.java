package dev.jounce.samples.view;

import com.jme3.asset.AssetManager;
import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Node;
import com.jme3.shadow.DirectionalLightShadowRenderer;
import com.jme3.shadow.EdgeFilteringMode;
import dev.jounce.samples.jme.ShapeNode;

/** A sky, a sun and its shadows. */
final class Daylight {
  private final DirectionalLightShadowRenderer shadows;

  Daylight(AssetManager assets, Node scene, ViewPort viewPort) {
    var sun =
        new DirectionalLight(
            new Vector3f(0.5f, -1, -0.35f).normalize(), new ColorRGBA(0.8f, 0.76f, 0.68f, 1));
    scene.addLight(sun);
    // Light from the other side tells apart the faces that the sun misses.
    scene.addLight(
        new DirectionalLight(
            new Vector3f(-0.8f, -0.1f, -0.3f).normalize(), new ColorRGBA(0.16f, 0.18f, 0.22f, 1)));
    scene.addLight(new AmbientLight(new ColorRGBA(0.3f, 0.32f, 0.36f, 1)));
    shadows = new DirectionalLightShadowRenderer(assets, 2048, 3);
    shadows.setLight(sun);
    shadows.setShadowIntensity(0.5f);
    shadows.setEdgeFilteringMode(EdgeFilteringMode.PCF4);
    viewPort.addProcessor(shadows);
    viewPort.setBackgroundColor(ShapeNode.rgb(0xcfe2f3));
  }

  /** Spends the shadow maps on what is within some metres of the camera. */
  void reach(float distance) {
    shadows.setShadowZExtend(distance);
  }
}

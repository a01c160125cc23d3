<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.jounce</groupId>
    <artifactId>jounce-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>jounce-collision</artifactId>
  <description>Shapes, the broad phase and the narrow phase</description>

  <dependencies>
    <dependency>
      <groupId>dev.jounce</groupId>
      <artifactId>jounce-native-layout</artifactId>
    </dependency>
    <dependency>
      <groupId>org.joml</groupId>
      <artifactId>joml</artifactId>
    </dependency>
  </dependencies>
</project>

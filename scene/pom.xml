<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.jounce</groupId>
    <artifactId>jounce-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>jounce-scene</artifactId>
  <description>Scene files, the built-in scenes and their scorer</description>

  <dependencies>
    <dependency>
      <groupId>dev.jounce</groupId>
      <artifactId>jounce-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>3.3.0</version>
    </dependency>
  </dependencies>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.jounce</groupId>
    <artifactId>jounce-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>jounce-ecs</artifactId>
  <description>Entities, systems, jobs and streaming, with a bridge to physics</description>

  <dependencies>
    <dependency>
      <groupId>dev.jounce</groupId>
      <artifactId>jounce-engine</artifactId>
    </dependency>
  </dependencies>
</project>

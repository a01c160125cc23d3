<?xml version="1.0" encoding="UTF-8"?>
<!-- The command line: its launchers, and every jar that they run. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>app</id>
  <files>
    <file>
      <source>../jounce</source>
      <fileMode>0755</fileMode>
      <lineEnding>unix</lineEnding>
    </file>
    <file>
      <source>src/app/jounce.cmd</source>
      <lineEnding>dos</lineEnding>
    </file>
    <file>
      <source>../LICENSE</source>
    </file>
  </files>
  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
    </dependencySet>
  </dependencySets>
  <fileSets>
    <fileSet>
      <directory>../samples/target/window</directory>
      <outputDirectory>lib/window</outputDirectory>
    </fileSet>
  </fileSets>
</assembly>

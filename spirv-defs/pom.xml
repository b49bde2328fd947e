<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.opforge</groupId>
    <artifactId>opforge-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>opforge-spirv</artifactId>
  <name>opforge SPIR-V</name>
  <description>The SPIR-V dialect, with its binary reader and writer.</description>

  <dependencies>
    <dependency>
      <groupId>dev.opforge</groupId>
      <artifactId>opforge-runtime</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.opforge</groupId>
        <artifactId>opforge-maven-plugin</artifactId>
        <executions>
          <execution>
            <phase>generate-sources</phase>
            <goals>
              <goal>generate</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Compares the YAML with the Khronos grammars in a folder; see docs/importing-grammars.md. -->
    <profile>
      <id>khronos</id>
      <activation>
        <property>
          <name>khronos</name>
        </property>
      </activation>
      <properties>
        <opforge.check>true</opforge.check>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>dev.opforge</groupId>
            <artifactId>opforge-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>khronos</id>
                <phase>initialize</phase>
                <goals>
                  <goal>import-grammar</goal>
                </goals>
                <configuration>
                  <grammars>
                    <grammar>${khronos}/spirv.core.grammar.json</grammar>
                    <grammar>GLSL.std.450=${khronos}/extinst.glsl.std.450.grammar.json</grammar>
                    <grammar>OpenCL.std=${khronos}/extinst.opencl.std.100.grammar.json</grammar>
                  </grammars>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<!-- A user's project. .ci/packages copies it elsewhere and builds it against the installed jar. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>consumer</artifactId>
  <version>1</version>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.failOnWarning>true</maven.compiler.failOnWarning>
    <kifukit.artifact>kifukit</kifukit.artifact>
    <lint>all</lint>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.kifukit</groupId>
      <artifactId>${kifukit.artifact}</artifactId>
      <version>${kifukit.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.13.0</version>
        <configuration>
          <compilerArgs>
            <arg>-Xlint:${lint}</arg>
          </compilerArgs>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.3.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- A host with versions of our libraries that are too old for us. -->
      <id>old-host</id>
      <properties>
        <kifukit.artifact>kifukit-shaded</kifukit.artifact>
        <!-- The shaded jar is made for the class path; javac warns of any module that requires such a jar. -->
        <lint>all,-requires-automatic</lint>
      </properties>
      <dependencies>
        <dependency>
          <groupId>org.antlr</groupId>
          <artifactId>antlr4-runtime</artifactId>
          <version>4.9.3</version>
        </dependency>
        <dependency>
          <groupId>com.fasterxml.jackson.core</groupId>
          <artifactId>jackson-core</artifactId>
          <version>2.15.2</version>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
